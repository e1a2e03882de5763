#pragma once

#include <string>

namespace ledgehound {

/// Every key of every kind of file as Markdown, from the declarations that parse them. It is docs/reference.md.
std::string generateKeyReference();

} // namespace ledgehound
