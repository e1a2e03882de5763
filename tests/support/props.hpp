#pragma once

#include "support/blocks.hpp"
#include "support/random_room.hpp"

namespace ledgehound {

/// The frozen data with its props, and then these files.
inline DataTweak withProps(std::vector<FileText> files = {}) {
    return [files = std::move(files)](Data& data) {
        addTestProps(data);
        withFileTexts(files)(data);
    };
}

inline TestWorld makePropWorld(std::vector<PropPlacement> props, std::vector<FileText> files = {},
                               RoomDef room = makeWalledHall()) {
    room.props = std::move(props);
    return TestWorld{room, withProps(std::move(files))};
}

/// By its number in the room, from 0. Throws once it is gone.
inline const Prop& propOf(const TestWorld& world, int index = 0) {
    const Prop* const prop = world.state().findProp({firstPropId.value + index});
    if (!prop) throw std::out_of_range{"that prop is gone"};
    return *prop;
}

/// Random terrain with a door, a moving platform, and props of every kind dropped into it.
inline Content makeRandomPropContent(Random& random, int count) {
    Data data = testData();
    addTestProps(data);
    RoomDef room{.terrain = randomTerrain(random, 30, 16)};
    room.terrain.platforms = {{.stops = {{4, 8}, {14, 11}}}};
    room.doors = {{.at = {20.5, 2}, .size = {1, 8}, .autoToggleSeconds = 1}};
    const std::vector<std::string_view> kinds = data.propNames();
    for (std::size_t index = 0; std::ssize(room.props) < count; ++index)
        room.props.push_back(
            {std::string{kinds[index % kinds.size()]}, {random.between(2, 28), random.between(14, 16)}});
    return {data, room};
}

} // namespace ledgehound
