#include <ledgehound/host/host_commands.hpp>
#include <ledgehound/host/host_session.hpp>
#include <ledgehound/host/host_terrain.hpp>

using namespace ledgehound;
using namespace ledgehound::host;

struct lh_world { // NOLINT(readability-identifier-naming)
    NameTable names;
    std::optional<HostSession> session;
    std::string message;

    void setMessage(const char* text) noexcept {
        try {
            message = text;
        } catch (const std::bad_alloc&) {
            // This fits in any string.
            message = "out of memory";
        }
    }
};

namespace {

/// Every function goes through here, so no exception leaves the library.
template <class Work> lh_result callGuarded(lh_world* world, Work work) noexcept {
    if (!world) return LH_ERROR_ARGUMENT;
    world->message.clear();
    try {
        work();
        return LH_OK;
    } catch (const HostError& error) {
        world->setMessage(error.what());
        return error.result;
    } catch (const std::exception& error) {
        world->setMessage(error.what());
    } catch (...) {
        world->setMessage("unknown exception");
    }
    // It may have been left in the middle of a tick.
    world->session.reset();
    return LH_ERROR_INTERNAL;
}

template <class Work> lh_result callOnSession(lh_world* world, Work work) noexcept {
    return callGuarded(world, [&] {
        if (!world->session) fail(LH_ERROR_STATE, "the world is not open; call lh_open_level or lh_open_terrain");
        work(*world->session);
    });
}

template <class Open, class Source>
lh_result openSession(lh_world* world, const lh_options* options, const Source* source, Open open) noexcept {
    return callGuarded(world, [&] {
        Diagnostics diagnostics;
        world->session = open(options ? *options : lh_options{}, requirePointer(source, "the level or the terrain"),
                              world->names, diagnostics);
        world->message = formatDiagnostics(diagnostics);
    });
}

template <class Item, class List>
lh_result fillArray(lh_world* world, Item* items, std::int32_t capacity, std::int32_t* count, List list) noexcept {
    if (count) *count = 0;
    return callOnSession(world, [&](const HostSession& session) {
        requirePointer(count, "count");
        OutputArray<Item> output{requireArray(items, capacity, INT32_MAX, "the array")};
        list(session.view(), output);
        *count = static_cast<std::int32_t>(std::min<std::size_t>(output.count(), INT32_MAX));
        if (*count > capacity) fail(LH_ERROR_CAPACITY, "there are {}, and the array holds {}", *count, capacity);
    });
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)

int32_t lh_interface_version() { return LH_INTERFACE_VERSION; }

lh_result lh_create(int32_t interface_version, lh_world** world) {
    if (!world) return LH_ERROR_ARGUMENT;
    *world = nullptr;
    if (interface_version != LH_INTERFACE_VERSION) return LH_ERROR_VERSION;
    *world = new (std::nothrow) lh_world;
    return *world ? LH_OK : LH_ERROR_INTERNAL;
}

void lh_destroy(lh_world* world) { delete world; }

const char* lh_message(const lh_world* world) {
    return world ? world->message.c_str() : "the world is NULL; lh_create refuses another LH_INTERFACE_VERSION";
}

lh_result lh_open_level(lh_world* world, const lh_options* options, const lh_level* level) {
    return openSession(world, options, level, HostSession::openLevel);
}

lh_result lh_open_terrain(lh_world* world, const lh_options* options, const lh_terrain* terrain) {
    return openSession(world, options, terrain, HostSession::openTerrain);
}

lh_result lh_update(lh_world* world, const lh_target* targets, int32_t target_count, double seconds) {
    return callOnSession(world, [&](HostSession& session) {
        session.update(requireArray(targets, target_count, maxHostTargets, "targets"), seconds);
    });
}

lh_result lh_get_enemies(lh_world* world, lh_actor* enemies, int32_t capacity, int32_t* count) {
    return fillArray(world, enemies, capacity, count, listEnemies);
}

lh_result lh_get_props(lh_world* world, lh_actor* props, int32_t capacity, int32_t* count) {
    return fillArray(world, props, capacity, count, listProps);
}

lh_result lh_get_shots(lh_world* world, lh_shot* shots, int32_t capacity, int32_t* count) {
    return fillArray(world, shots, capacity, count, listShots);
}

lh_result lh_get_telegraphs(lh_world* world, lh_telegraph* telegraphs, int32_t capacity, int32_t* count) {
    return fillArray(world, telegraphs, capacity, count, listTelegraphs);
}

lh_result lh_get_platforms(lh_world* world, lh_box* platforms, int32_t capacity, int32_t* count) {
    return fillArray(world, platforms, capacity, count, listPlatforms);
}

lh_result lh_get_hits(lh_world* world, lh_hit* hits, int32_t capacity, int32_t* count) {
    return fillArray(world, hits, capacity, count, [&](const HostView& /*view*/, OutputArray<lh_hit>& output) {
        for (const lh_hit& hit : world->session->hits()) output.add(hit);
    });
}

lh_result lh_get_events(lh_world* world, lh_event* events, int32_t capacity, int32_t* count) {
    return fillArray(world, events, capacity, count, [&](const HostView& /*view*/, OutputArray<lh_event>& output) {
        for (const lh_event& event : world->session->events()) output.add(event);
    });
}

lh_result lh_spawn(lh_world* world, const char* kind, lh_vec2 feet, int32_t facing, lh_id* id) {
    if (id) *id = LH_NOBODY;
    return callOnSession(world, [&](HostSession& session) {
        const HostView view = session.view();
        const SpawnEnemy spawn = makeSpawnCommand(view, kind, feet, facing);
        const ActorId next =
            view.data().enemy(spawn.kind).isProp() ? view.state().props.nextId : view.state().nextActorId;
        session.apply(spawn);
        if (!view.state().findActor(next)) fail(LH_ERROR_ARGUMENT, "the world has no room for another {}", kind);
        if (id) *id = toHostId(next);
    });
}

lh_result lh_remove(lh_world* world, lh_id actor) {
    return callOnSession(world, [&](HostSession& session) { session.apply(makeRemoveCommand(session.view(), actor)); });
}

lh_result lh_damage_actor(lh_world* world, lh_id actor, const lh_damage* damage) {
    return callOnSession(world, [&](HostSession& session) {
        session.apply(makeDamageCommand(session.view(), actor, requirePointer(damage, "damage")));
    });
}

lh_result lh_damage_area(lh_world* world, lh_box area, const lh_damage* damage) {
    return callOnSession(world, [&](HostSession& session) {
        session.apply(makeDamageCommand(session.view(), area, requirePointer(damage, "damage")));
    });
}

lh_result lh_set_terrain(lh_world* world, const lh_terrain* terrain) {
    return callOnSession(world, [&](HostSession& session) {
        session.setRoom(withHostTerrain(session.room(), requirePointer(terrain, "terrain"), session.units()));
    });
}

lh_result lh_set_tiles(lh_world* world, int32_t column, int32_t row, int32_t width, int32_t height,
                       const uint8_t* tiles) {
    return callOnSession(world, [&](HostSession& session) {
        session.setRoom(withHostTiles(session.room(), {column, row, width, height, tiles}, session.units()));
    });
}

lh_result lh_set_door(lh_world* world, const char* name, int32_t is_open) {
    return callOnSession(world, [&](HostSession& session) {
        for (const SetDoorOpen& command : makeDoorCommands(session.room(), name, is_open != 0)) session.apply(command);
    });
}

lh_result lh_find_route(lh_world* world, const char* kind, lh_vec2 from, lh_vec2 to, lh_route_step* steps,
                        int32_t capacity, int32_t* count) {
    return fillArray(world, steps, capacity, count, [&](const HostView& view, OutputArray<lh_route_step>& output) {
        listRouteSteps(view, requireKind(view.data(), kind), view.units.readPoint(from, "from"),
                       view.units.readPoint(to, "to"), output);
    });
}

lh_result lh_get_debug_lines(lh_world* world, uint32_t kinds, lh_line* lines, int32_t capacity, int32_t* count) {
    return fillArray(world, lines, capacity, count, [&](const HostView& view, OutputArray<lh_line>& output) {
        listDebugLines(view, requireInRange(kinds, 0, 2 * LH_LINE_BODY - 1, "kinds"), output);
    });
}

lh_result lh_take_snapshot(lh_world* world, int32_t* snapshot) {
    return callOnSession(world, [&](HostSession& session) {
        requirePointer(snapshot, "snapshot");
        *snapshot = session.takeSnapshot();
    });
}

lh_result lh_restore_snapshot(lh_world* world, int32_t snapshot) {
    return callOnSession(world, [&](HostSession& session) { session.restoreSnapshot(snapshot); });
}

lh_result lh_drop_snapshot(lh_world* world, int32_t snapshot) {
    return callOnSession(world, [&](HostSession& session) { session.dropSnapshot(snapshot); });
}

lh_result lh_poll_files(lh_world* world, int32_t* have_changed) {
    return callOnSession(world, [&](HostSession& session) {
        requirePointer(have_changed, "have_changed");
        *have_changed = session.haveFilesChanged() ? 1 : 0;
    });
}

lh_result lh_reload(lh_world* world) {
    return callOnSession(world, [&](HostSession& session) {
        Diagnostics diagnostics;
        session.reload(diagnostics);
        world->message = formatDiagnostics(diagnostics);
    });
}

lh_result lh_save_replay(lh_world* world, const char* file) {
    return callOnSession(world, [&](const HostSession& session) {
        if (textOf(file).empty()) fail(LH_ERROR_ARGUMENT, "the replay has no file");
        Diagnostics diagnostics;
        session.saveReplay(file, diagnostics);
        world->message = formatDiagnostics(diagnostics);
    });
}

// NOLINTEND(readability-identifier-naming)
