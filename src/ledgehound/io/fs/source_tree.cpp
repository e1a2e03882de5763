// Only the project's own programs are linked with this file, so the library never reads the tree that it was built
// from.
#include <ledgehound/io/fs/paths.hpp>

namespace {

[[maybe_unused]] const bool isSourceTreeKnown = (ledgehound::setSourceTree(LEDGEHOUND_SOURCE_DIR), true);

} // namespace
