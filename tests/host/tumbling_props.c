/* Saves a host's run in which props tumble. Its replay verifies only if the library's Box2D has the simulation's own
 * trigonometry, which a test that is linked with the library cannot tell. */
#include <ledgehound.h>

int main(int argc, char** argv) {
    uint8_t tiles[10][20] = {{0}};
    for (int column = 0; column < 20; ++column) tiles[0][column] = LH_TILE_SOLID;
    const lh_terrain terrain = {.width = 20, .height = 10, .tiles = tiles[0]};
    const lh_options options = {.record = 1};
    lh_world* world = 0;
    int failures = lh_create(LH_INTERFACE_VERSION, &world) || lh_open_terrain(world, &options, &terrain);
    for (int prop = 0; prop < 8; ++prop) {
        const lh_vec2 feet = {8 + 0.3F * (float)prop, 1 + 1.2F * (float)prop};
        failures += lh_spawn(world, prop % 2 ? "prop.boulder" : "prop.crate", feet, 1, 0) != LH_OK;
    }
    for (int second = 0; second < 7; ++second) failures += lh_update(world, 0, 0, 1) != LH_OK;
    failures += argc < 2 || lh_save_replay(world, argv[1]) != LH_OK;
    lh_destroy(world);
    return failures;
}
