#include "harness.hpp"

#include <ledgehound/io/replay/replay_file.hpp>

#include <ledgehound.h>

#include <bit>

namespace ledgehound::fuzz {
namespace {

/// Makes arguments from bytes. Most are nearly right, and some are anything at all.
class ArgumentSource {
public:
    explicit ArgumentSource(std::string_view bytes) : bytes_(bytes) {}

    bool isEmpty() const { return bytes_.empty(); }
    std::uint8_t byte() {
        const auto first = static_cast<std::uint8_t>(bytes_.empty() ? 0 : bytes_.front());
        bytes_.remove_prefix(bytes_.empty() ? 0 : 1);
        return first;
    }
    std::int32_t below(int limit) {
        const int first = byte();
        return first < 250 ? first % limit : std::bit_cast<std::int32_t>(anyBits());
    }
    /// From 0 to `most`.
    float upTo(float most) {
        const int first = byte();
        return first < 250 ? most * static_cast<float>(first) / 249 : std::bit_cast<float>(anyBits());
    }
    lh_vec2 point() { return {upTo(20), upTo(10)}; }
    lh_vec2 vector() { return {upTo(20) - 10, upTo(20) - 10}; }
    lh_box box() {
        const lh_vec2 min = point();
        return {min, {min.x + 0.1F + upTo(3), min.y + 0.1F + upTo(3)}};
    }
    lh_id id() {
        const std::int32_t number = below(16);
        return number == 15 ? 1 << 30 : number > 11 && number < 15 ? 11 - number : number;
    }
    template <class Items> auto pick(const Items& items) { return items[byte() % std::size(items)]; }

private:
    std::uint32_t anyBits() {
        std::uint32_t bits = 0;
        for (int count = 0; count < 4; ++count) bits = bits << 8U | byte();
        return bits;
    }

    std::string_view bytes_;
};

constexpr std::array<const char*, 6> oddNames{nullptr, "", "gate", "enemies", "a'''\n\"", "\xff"};

/// Makes one call after another. No call may crash or fail from within, and the run's replay must verify.
class HostCaller {
public:
    explicit HostCaller(std::string_view bytes) : source_(bytes) {
        lh_create(LH_INTERFACE_VERSION, &world_);
        for (const EnemyDef& enemy : shippedData().enemies) kinds_.push_back(enemy.id.c_str());
        kinds_.insert(kinds_.end(), {nullptr, "nobody"});
    }
    ~HostCaller() { lh_destroy(world_); }
    HostCaller(const HostCaller&) = delete;
    HostCaller& operator=(const HostCaller&) = delete;

    void run() {
        constexpr int maxCalls = 60;
        open();
        for (int call = 0; call < maxCalls && !source_.isEmpty(); ++call) callOne();
        const std::filesystem::path file = writeTempFile("host.replay", "");
        if (check(lh_save_replay(world_, file.string().c_str())) != LH_OK) return;
        Diagnostics diagnostics;
        const auto replay = loadReplay(file, diagnostics);
        require(replay.has_value(), diagnostics.all().empty() ? "" : diagnostics.all().front().text());
        require(!findFirstDesyncTick(replay->runs.at(0)), "a host's replay verifies");
    }

private:
    static constexpr std::int32_t width = 20;
    static constexpr std::int32_t height = 10;

    lh_result check(lh_result result) const {
        require(result != LH_ERROR_INTERNAL, lh_message(world_));
        require(result == LH_OK || *lh_message(world_) != '\0', "an error has a message");
        return result;
    }

    template <class Use> void useTerrain(Use use) {
        std::vector<std::uint8_t> tiles(std::size_t{width} * height);
        std::fill_n(tiles.begin(), width, LH_TILE_SOLID);
        std::fill_n(tiles.rbegin(), width, LH_TILE_SOLID);
        for (int count = source_.byte() % 12; count > 0; --count)
            tiles[source_.byte() % tiles.size()] = static_cast<std::uint8_t>(source_.below(7));
        const std::array points{source_.point(), source_.point(), source_.point(), source_.point()};
        const lh_shape shape{points.data(), source_.byte() % 5, source_.below(2), source_.below(5)};
        const lh_door door{source_.pick(oddNames), source_.box(), source_.below(2)};
        const lh_terrain terrain{
            width, height, tiles.data(), &shape, source_.byte() % 4 / 3, &door, source_.byte() % 2};
        check(use(terrain));
    }

    void open() {
        const lh_options options{.hero = source_.byte() % 4 == 3 ? "heavy" : nullptr,
                                 .seed = source_.byte(),
                                 .units_per_tile = source_.byte() % 8 == 7 ? source_.upTo(2) : 1,
                                 .y_down = source_.below(2),
                                 .record = 1};
        const lh_level level{.file = source_.pick(std::array{"workshop", "run_1", "nowhere", "arena"})};
        if (source_.byte() % 16 == 15)
            check(lh_open_level(world_, &options, &level));
        else
            useTerrain([&](const lh_terrain& terrain) { return lh_open_terrain(world_, &options, &terrain); });
    }

    void update() {
        std::vector<lh_target> targets(source_.byte() % 4U);
        lh_id id = LH_NOBODY;
        for (lh_target& target : targets)
            target = {source_.byte() % 16 == 15 ? source_.id() : --id,
                      source_.box(),
                      source_.vector(),
                      source_.below(3) - 1,
                      source_.byte() % 4 == 3 ? source_.pick(oddNames) : nullptr,
                      source_.byte() % 8 == 7 ? source_.upTo(1) : 0,
                      source_.byte() % 4 == 3 ? static_cast<std::uint32_t>(source_.below(16)) : 0};
        check(lh_update(world_, targets.data(), static_cast<std::int32_t>(targets.size()), source_.upTo(1)));
    }

    lh_damage makeDamage() {
        return {source_.id(),     source_.upTo(8),  source_.vector(), source_.upTo(20), source_.upTo(5),
                source_.below(4), source_.below(4), source_.upTo(2),  source_.upTo(2)};
    }

    /// The array is on the heap and has just its capacity, so that a write past it is caught.
    template <class Item, class Get> void read(Get get) {
        std::vector<Item> items(source_.byte() % 8U);
        std::int32_t count = 0;
        check(get(world_, items.data(), static_cast<std::int32_t>(items.size()), &count));
    }

    void readEverything() {
        read<lh_actor>(lh_get_enemies);
        read<lh_actor>(lh_get_props);
        read<lh_shot>(lh_get_shots);
        read<lh_telegraph>(lh_get_telegraphs);
        read<lh_box>(lh_get_platforms);
        read<lh_hit>(lh_get_hits);
        read<lh_event>(lh_get_events);
    }

    void changeOrQueryTerrain() {
        const std::array<std::uint8_t, 4> tiles{static_cast<std::uint8_t>(source_.below(7)), 1, 0, 2};
        const std::array block{source_.below(width), source_.below(height), source_.byte() % 3, source_.byte() % 3};
        const char* const kind = source_.pick(kinds_);
        const std::array ends{source_.point(), source_.point()};
        const auto lineKinds = static_cast<std::uint32_t>(source_.below(128));
        switch (source_.byte() % 5) {
        case 0: return useTerrain([&](const lh_terrain& terrain) { return lh_set_terrain(world_, &terrain); });
        case 1: check(lh_set_tiles(world_, block[0], block[1], block[2], block[3], tiles.data())); return;
        case 2: check(lh_set_door(world_, source_.pick(oddNames), block[2])); return;
        case 3:
            return read<lh_route_step>(
                [&](lh_world* world, auto... array) { return lh_find_route(world, kind, ends[0], ends[1], array...); });
        default:
            return read<lh_line>(
                [&](lh_world* world, auto... array) { return lh_get_debug_lines(world, lineKinds, array...); });
        }
    }

    void callOne() {
        std::int32_t number = source_.id();
        switch (source_.byte() % 16) {
        case 0:
        case 1:
        case 2: {
            const char* const kind = source_.pick(kinds_);
            check(lh_spawn(world_, kind, source_.point(), number, nullptr));
            return;
        }
        case 3: check(lh_remove(world_, number)); return;
        case 4:
        case 5: {
            const lh_damage damage = makeDamage();
            check(number % 2 == 0 ? lh_damage_area(world_, source_.box(), &damage)
                                  : lh_damage_actor(world_, source_.id(), &damage));
            return;
        }
        case 6: return changeOrQueryTerrain();
        case 7: check(lh_take_snapshot(world_, &number)); return;
        case 8: check(number > 8 ? lh_drop_snapshot(world_, 1) : lh_restore_snapshot(world_, number % 3)); return;
        case 9:
            if (number == 1) return open();
            check(number == 2 ? lh_reload(world_) : lh_poll_files(world_, &number));
            return;
        default: update(); readEverything();
        }
    }

    ArgumentSource source_;
    lh_world* world_ = nullptr;
    std::vector<const char*> kinds_;
};

} // namespace

void makeHostCalls(std::string_view bytes) { HostCaller{bytes}.run(); }

} // namespace ledgehound::fuzz
