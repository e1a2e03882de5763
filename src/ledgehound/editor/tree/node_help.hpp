#pragma once

#include <ledgehound/defs/tree/tree.hpp>

namespace ledgehound {

/// What a node of this kind does, in a sentence.
std::string_view describeNodeKind(TreeNodeKind kind);
/// "Composites", "Decorators", "Conditions" or "Actions".
std::string_view nodeKindGroup(TreeNodeKind kind);

} // namespace ledgehound
