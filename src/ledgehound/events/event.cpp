#include <ledgehound/events/event.hpp>

namespace ledgehound {
namespace {

template <class... Kinds> std::vector<std::string_view> namesIn(const std::variant<Kinds...>&) {
    return {Kinds::name...};
}

} // namespace

std::string_view Event::name() const {
    return std::visit([]<class Kind>(const Kind&) { return Kind::name; }, what);
}

std::vector<std::string_view> eventNames() { return namesIn(Happening{}); }

} // namespace ledgehound
