/* A hunter crosses a gap to a player that this program owns, and dies of the player's blows.
 * Build: cc chase.c $(pkg-config --cflags --libs ledgehound)
 * Usage: chase [REPLAY_FILE] */
#include <ledgehound.h>
#include <stdio.h>
#include <stdlib.h>

enum { columns = 20, rows = 6, capacity = 64 };

static lh_world* world;

static void check(lh_result result) {
    if (result == LH_OK) return;
    fprintf(stderr, "%s\n", lh_message(world));
    exit(1);
}

int main(int argc, char** argv) {
    /* Pixels, with y downward: a floor at y = 80, with a gap of three tiles. */
    uint8_t tiles[rows][columns] = {{0}};
    for (int column = 0; column < columns; ++column)
        if (column < 8 || column > 10) tiles[rows - 1][column] = LH_TILE_SOLID;
    const lh_terrain terrain = {.width = columns, .height = rows, .tiles = tiles[0]};
    const lh_options options = {.units_per_tile = 16, .y_down = 1, .record = 1};
    check(lh_create(LH_INTERFACE_VERSION, &world));
    check(lh_open_terrain(world, &options, &terrain));
    check(lh_spawn(world, "hunter", (lh_vec2){210, 80}, -1, NULL));

    const lh_target player = {.id = LH_PLAYER, .box = {{74, 66}, {86, 80}}};
    const lh_damage blow = {.source = LH_PLAYER, .amount = 2, .knockback = 16};
    const lh_box reach = {{40, 50}, {120, 80}};
    float hp = 100;
    int32_t enemies_left = 1;
    for (int frame = 0; frame < 3000 && enemies_left > 0; ++frame) {
        lh_actor enemies[capacity];
        lh_hit hits[capacity];
        lh_event events[capacity];
        int32_t count = 0;
        check(lh_update(world, &player, 1, 0.02));
        check(lh_get_enemies(world, enemies, capacity, &enemies_left));
        check(lh_get_hits(world, hits, capacity, &count));
        for (int index = 0; index < count; ++index) {
            hp -= hits[index].damage.amount;
            printf("hit at x = %d, hp %d\n", (int)hits[index].at.x, (int)hp);
            check(lh_damage_area(world, reach, &blow));
        }
        check(lh_get_events(world, events, capacity, &count));
        for (int index = 0; index < count; ++index) {
            if (events[index].kind == LH_EVENT_LINK) printf("%s: %s\n", events[index].name, events[index].detail);
            if (events[index].kind == LH_EVENT_DIED)
                printf("the %s dies at x = %d\n", enemies[0].kind, (int)enemies[0].position.x);
        }
    }
    if (argc > 1) check(lh_save_replay(world, argv[1]));
    lh_destroy(world);
    return enemies_left;
}
