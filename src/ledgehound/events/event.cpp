#include <ledgehound/events/event.hpp>

namespace ledgehound {
namespace {

template <class... Kinds> std::vector<std::string_view> collectEventNames(const std::variant<Kinds...>&) {
    return {Kinds::eventName...};
}

} // namespace

std::string_view Event::name() const {
    return std::visit([]<class Kind>(const Kind&) { return Kind::eventName; }, payload);
}

std::vector<std::string_view> eventNames() { return collectEventNames(EventPayload{}); }

} // namespace ledgehound
