#pragma once

#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/sim/actors/safe_positions.hpp>
#include <ledgehound/sim/simulation.hpp>

#include <gtest/gtest.h>

/// Random play in every room that the game ships with.
namespace ledgehound {

/// Holds random buttons for random times, and sometimes moves the player to a random enemy, so that all of them fight.
class RandomInputBot {
public:
    explicit RandomInputBot(std::uint64_t seed) : random_{seed} {}

    Buttons buttons() {
        if (random_.chance(0.08)) held_ = Buttons::fromBits(static_cast<std::uint32_t>(random_.next()) & 0x1ffU);
        return held_;
    }

    std::optional<MoveActor> maybeTeleportNearEnemy(const Simulation& simulation) {
        const std::vector<EnemyPlacement>& actors = simulation.content().room().actors;
        if (actors.empty() || !simulation.state().player.alive() || !random_.chance(0.003)) return std::nullopt;
        const EnemyPlacement& actor = actors[random_.next() % actors.size()];
        const Vec2 near = actor.at + Vec2{random_.between(-3, 3), random_.between(0, 2)};
        return MoveActor{
            playerId,
            findNearestSafeFloor(near, simulation.content().data(), simulation.atlas().terrain()).value_or(near)};
    }

private:
    Random random_;
    Buttons held_;
};

inline std::vector<std::string> testRooms() {
    Diagnostics diagnostics;
    std::vector<std::string> rooms;
    for (const std::filesystem::path& file : listFolder(builtInDataFolder() / "rooms", diagnostics))
        if (isRoomFile(file)) rooms.push_back(file.filename().string());
    return rooms;
}

/// With only a few of each crowd, so that minutes of play stay quick.
inline RoomDef loadRoomWithSmallCrowds(const std::string& name) {
    Diagnostics diagnostics;
    RoomDef room = loadRoom(name, {}, diagnostics).value();
    for (CrowdDef& crowd : room.crowds) crowd.count = std::min(crowd.count, 20);
    return room;
}

inline std::string roomTestCaseName(const testing::TestParamInfo<std::string>& room) {
    return std::to_string(room.index) + "_" + std::filesystem::path{room.param}.stem().string();
}

} // namespace ledgehound
