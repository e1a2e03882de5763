/* Ledgehound's enemies in another game. The host owns its player, its hp and its frame rate; the library owns the
 * enemies. docs/c-interface.md is the guide.
 *
 * - Points, sizes and speeds are in the host's units and y direction. Angles are radians, from +x toward +y.
 * - A struct that is all zeros has its defaults. Text is UTF-8, and NULL counts as empty.
 * - The library keeps no pointer that it is given. Text that it returns lasts until lh_destroy, except lh_message's.
 * - A call that fails changes nothing, and lh_message says why.
 * - Worlds share nothing. Use each from one thread at a time.
 */
#ifndef LEDGEHOUND_H
#define LEDGEHOUND_H

#include <stdint.h>

#if defined(_WIN32) && defined(LH_BUILDING)
#define LH_API __declspec(dllexport)
#else
#define LH_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming) */

/* It rises whenever a struct or a function changes. */
#define LH_INTERFACE_VERSION 1

typedef enum lh_result {
    LH_OK = 0,
    /* A null pointer, a number out of range, or the like. */
    LH_ERROR_ARGUMENT,
    /* There is no such kind, enemy, door, snapshot or route. */
    LH_ERROR_NOT_FOUND,
    /* A file cannot be read or written, or has errors. */
    LH_ERROR_FILE,
    /* The world is not open, or is not recording. */
    LH_ERROR_STATE,
    /* The array was filled, and `count` says how long it should have been. */
    LH_ERROR_CAPACITY,
    /* The library has another LH_INTERFACE_VERSION. */
    LH_ERROR_VERSION,
    /* Memory ran out, or the library has a bug. The world is closed, and can be opened again. */
    LH_ERROR_INTERNAL
} lh_result;

typedef struct lh_world lh_world;

typedef struct lh_vec2 {
    float x, y;
} lh_vec2;

typedef struct lh_box {
    lh_vec2 min, max;
} lh_box;

/* The host's targets are from -1 to -LH_MAX_TARGETS. Enemies and props are above 0. Their ids are not reused, except
 * that restoring a snapshot frees those given out since. */
typedef int32_t lh_id;
#define LH_NOBODY 0
/* The target that wakes sleepers and starts boss fights. */
#define LH_PLAYER (-1)
#define LH_MAX_TARGETS 64

/* ---- Worlds ---- */

LH_API int32_t lh_interface_version(void);
/* Pass LH_INTERFACE_VERSION. The world is not open yet. */
LH_API lh_result lh_create(int32_t interface_version, lh_world** world);
LH_API void lh_destroy(lh_world* world);
/* Why the last call failed, or the warnings of a call that read or wrote files, or "". It lasts until the next call. */
LH_API const char* lh_message(const lh_world* world);

typedef struct lh_options {
    /* Applied over the built-in data, as --data is. */
    const char* data_folder;
    /* Takes the place of the built-in data, which is inside the library. */
    const char* base_folder;
    /* As --hero. Ranges and routes assume a target of the hero's size. */
    const char* hero;
    uint64_t seed;
    /* The side of a tile. 0 means one pixel to a unit for a Tiled or LDtk level, and otherwise 1. */
    float units_per_tile;
    /* Nonzero if y increases downward. */
    int32_t y_down;
    /* Where the corner of the terrain with the least x and y is. For a Tiled or LDtk level with y_down, it is where
     * the level's pixel (0, 0) is. */
    lh_vec2 origin;
    /* Nonzero to keep the run for lh_save_replay. */
    int32_t record;
} lh_options;

typedef struct lh_level {
    /* A room, a Tiled map or an LDtk project, or the name of one of the data's rooms. */
    const char* file;
    /* As --level, --solid, --one-way, --ladder and --hazard, with commas between names. */
    const char *name, *solid, *one_way, *ladder, *hazard;
    /* As --scale; 0 means 1. */
    float cells_per_tile;
    /* Nonzero to leave out the enemies that the level places. */
    int32_t no_placed_enemies;
} lh_level;

/* Up and down are as they look on the screen. Spikes fill the lower half of their tile. */
typedef enum lh_tile {
    LH_TILE_EMPTY,
    LH_TILE_SOLID,
    LH_TILE_ONE_WAY,
    LH_TILE_LADDER,
    LH_TILE_SPIKES,
    LH_TILE_SLOPE_UP_RIGHT,
    LH_TILE_SLOPE_UP_LEFT
} lh_tile;

/* No route goes through a forbidden area. */
typedef enum lh_material {
    LH_MATERIAL_SOLID,
    LH_MATERIAL_ONE_WAY,
    LH_MATERIAL_LADDER,
    LH_MATERIAL_HAZARD,
    LH_MATERIAL_FORBIDDEN
} lh_material;

/* A polygon of either winding, or a chain of segments. */
typedef struct lh_shape {
    const lh_vec2* points;
    int32_t point_count;
    int32_t is_polygon;
    int32_t material; /* lh_material */
} lh_shape;

typedef struct lh_door {
    const char* name;
    lh_box box;
    int32_t is_open;
} lh_door;

/* Its sides are walls, its top is open, and below it is a pit. */
typedef struct lh_terrain {
    /* In tiles. */
    int32_t width, height;
    /* An lh_tile for each, row by row from `origin`. NULL means that all are empty. */
    const uint8_t* tiles;
    const lh_shape* shapes;
    int32_t shape_count;
    const lh_door* doors;
    int32_t door_count;
} lh_terrain;

/* Each begins a new run. `options` may be NULL. */
LH_API lh_result lh_open_level(lh_world* world, const lh_options* options, const lh_level* level);
LH_API lh_result lh_open_terrain(lh_world* world, const lh_options* options, const lh_terrain* terrain);

/* ---- Each frame ---- */

typedef enum lh_target_flag {
    /* Attacks pass through it. */
    LH_TARGET_INVULNERABLE = 1,
    /* Enemies do not notice it. */
    LH_TARGET_HIDDEN = 2,
    /* Enemies may react to these two. */
    LH_TARGET_ATTACKING = 4,
    LH_TARGET_DASHING = 8
} lh_target_flag;

typedef struct lh_target {
    lh_id id;
    lh_box box;
    lh_vec2 velocity;
    /* Below 0 for left. */
    int32_t facing;
    /* By default "player". Enemies fight every team but their own. */
    const char* team;
    /* Healers and some conditions read it. From 1 up, the target is dead. */
    float hp_lost_ratio;
    uint32_t flags; /* lh_target_flag */
} lh_target;

/* Lets time pass: at most one second in a call. The targets are as they are at the end of that time. One that is left
 * out counts as dead. */
LH_API lh_result lh_update(lh_world* world, const lh_target* targets, int32_t target_count, double seconds);

typedef enum lh_state {
    LH_STATE_IDLE,
    LH_STATE_PATROL,
    LH_STATE_WANDER,
    LH_STATE_ALERT,
    LH_STATE_APPROACH,
    LH_STATE_ATTACK,
    LH_STATE_CHASE,
    LH_STATE_RETURN,
    LH_STATE_HURT,
    LH_STATE_STAGGER,
    LH_STATE_DEAD
} lh_state;

typedef enum lh_actor_flag { LH_ACTOR_GROUNDED = 1, LH_ACTOR_HIDDEN = 2, LH_ACTOR_INTANGIBLE = 4 } lh_actor_flag;

/* An enemy or a prop. A dead enemy is listed until its corpse is gone. */
typedef struct lh_actor {
    const char* kind;
    /* A tag of a sprite sheet, such as "run" or "windup". */
    const char* animation;
    /* Usually the running ability, or "". A sheet's tag VARIANT_ANIMATION is preferred to the plain one. */
    const char* animation_variant;
    lh_id id;
    /* Whoever it fights or follows. */
    lh_id target;
    /* The middle of its feet, before it is turned about its middle by `angle`. It is interpolated. */
    lh_vec2 position;
    float angle;
    lh_vec2 size;
    lh_vec2 velocity;
    /* -1 for left, and 1 for right. */
    int32_t facing;
    float hp, max_hp;
    int32_t state;  /* lh_state */
    uint32_t flags; /* lh_actor_flag */
    /* The time into the animation, and how long it should take; 0 if it has no set length. A walk's time follows the
     * distance, and may be below 0. */
    float animation_seconds, animation_duration;
} lh_actor;

/* Everything within `radius` of a box that is turned about its centre, and is inside `bounds`. */
typedef struct lh_area {
    lh_vec2 centre, size;
    float radius, angle;
    lh_box bounds;
} lh_area;

/* A shot or a lasting area. */
typedef struct lh_shot {
    /* Its id in the enemy's file, and how the workbench draws it: "auto", "bolt", "bomb" and so on. */
    const char *name, *look;
    /* It changes when a shot turns back. */
    int32_t serial;
    lh_id owner;
    lh_area area;
    lh_vec2 velocity;
    /* 0xRRGGBB */
    uint32_t color;
} lh_shot;

typedef enum lh_telegraph_kind {
    /* A hitbox that moves is a run of these. */
    LH_TELEGRAPH_HITBOX,
    /* Where a shot will start, and its velocity. */
    LH_TELEGRAPH_SHOT,
    /* Where a teleport or a summon will put someone. */
    LH_TELEGRAPH_ARRIVAL,
    /* A place that a behaviour tree marks. */
    LH_TELEGRAPH_MARK
} lh_telegraph_kind;

/* What an enemy is about to do, if everyone else stands still. */
typedef struct lh_telegraph {
    int32_t kind; /* lh_telegraph_kind */
    lh_id owner;
    lh_area area;
    lh_vec2 velocity;
    /* 0 for a hitbox that is open. */
    float seconds_left;
    /* From 0 to 1. */
    float progress;
} lh_telegraph;

typedef enum lh_damage_type { LH_DAMAGE_PHYSICAL, LH_DAMAGE_FIRE, LH_DAMAGE_FROST, LH_DAMAGE_ARCANE } lh_damage_type;
typedef enum lh_status { LH_STATUS_NONE, LH_STATUS_BURN, LH_STATUS_SLOW, LH_STATUS_STUN } lh_status;

typedef struct lh_damage {
    /* Who deals it. */
    lh_id source;
    float amount;
    /* The way that it pushes, which also tells a shield where it comes from. Zero means away from `source`. */
    lh_vec2 direction;
    /* A speed. */
    float knockback;
    /* An enemy that has poise is interrupted only when that is used up. */
    float poise_damage;
    int32_t type;   /* lh_damage_type */
    int32_t status; /* lh_status */
    /* The strength is a burn's damage in each second, or the share of speed that a slow takes. */
    float status_seconds, status_strength;
} lh_damage;

/* A hit on a target. None of it has been applied. */
typedef struct lh_hit {
    lh_id target;
    lh_damage damage;
    lh_vec2 at;
    float heal, launch_height, pull_distance, hold_seconds;
} lh_hit;

/* With the members of lh_event that each one sets. */
typedef enum lh_event_kind {
    LH_EVENT_SPAWNED,       /* name: its kind */
    LH_EVENT_STATE_CHANGED, /* name: the new state; detail: the reason */
    LH_EVENT_ATTACK,        /* name: the ability; detail: windup, active, recovery, done or interrupted */
    LH_EVENT_LINK,          /* name: jump, fall and so on; detail: the link's phase */
    LH_EVENT_DAMAGED,       /* source; value: the damage; name: its type */
    LH_EVENT_PART_DAMAGED,  /* name: the part; value: the hp that it has left */
    LH_EVENT_GUARDED,
    LH_EVENT_HEALED, /* source; value: the hp */
    LH_EVENT_STATUS, /* name; value: its seconds */
    LH_EVENT_DIED,   /* name: its kind */
    LH_EVENT_LOOT,   /* name: an item, or ""; value: the coins */
    LH_EVENT_TELEPORTED,
    LH_EVENT_SHOT_ENDED, /* value: the radius of its burst */
    LH_EVENT_CUE,        /* name: its look; detail: its sound */
    LH_EVENT_REACTION,   /* name: the trigger, such as stomped */
    LH_EVENT_DOOR,       /* name; value: 1 if it opened */
    LH_EVENT_BOSS_STARTED,
    LH_EVENT_BOSS_PHASE,   /* value: the phase, from 1 */
    LH_EVENT_BOSS_ENDED,   /* value: 1 if the boss lost */
    LH_EVENT_LIMIT_REACHED /* name: what the enemy spawned too many of */
} lh_event_kind;

typedef struct lh_event {
    const char *name, *detail;
    int32_t kind; /* lh_event_kind */
    lh_id actor, source;
    lh_vec2 at;
    float value;
} lh_event;

/* Each of these fills an array of the host's, and sets `count` to how many there are. */
LH_API lh_result lh_get_enemies(lh_world* world, lh_actor* enemies, int32_t capacity, int32_t* count);
LH_API lh_result lh_get_props(lh_world* world, lh_actor* props, int32_t capacity, int32_t* count);
LH_API lh_result lh_get_shots(lh_world* world, lh_shot* shots, int32_t capacity, int32_t* count);
LH_API lh_result lh_get_telegraphs(lh_world* world, lh_telegraph* telegraphs, int32_t capacity, int32_t* count);
/* The tops of a level's moving platforms. */
LH_API lh_result lh_get_platforms(lh_world* world, lh_box* platforms, int32_t capacity, int32_t* count);
/* Those of the last lh_update. Its events include those of the calls before it. */
LH_API lh_result lh_get_hits(lh_world* world, lh_hit* hits, int32_t capacity, int32_t* count);
LH_API lh_result lh_get_events(lh_world* world, lh_event* events, int32_t capacity, int32_t* count);

/* ---- Changing the world ---- */

/* A prop's kind is "prop.NAME". One that does not fit goes to the nearest place where it does. `id` may be NULL. */
LH_API lh_result lh_spawn(lh_world* world, const char* kind, lh_vec2 feet, int32_t facing, lh_id* id);
/* An enemy or a prop. It has no death and no loot, but doors and spawns that wait for its death go ahead. */
LH_API lh_result lh_remove(lh_world* world, lh_id actor);

/* Both go through shields, poise and reactions, and the events tell what came of it. The first hits the body of an
 * enemy or a prop. The second hits each foe of the source and each prop in the area, on the part that is there, and
 * destroys the shots that can be struck. */
LH_API lh_result lh_damage_actor(lh_world* world, lh_id actor, const lh_damage* damage);
LH_API lh_result lh_damage_area(lh_world* world, lh_box area, const lh_damage* damage);

/* Replaces the tiles, shapes and doors. A door that is given as before stays as lh_set_door left it. The size must
 * stay the same. Only links near a change are baked again. */
LH_API lh_result lh_set_terrain(lh_world* world, const lh_terrain* terrain);
/* Replaces a block of tiles. Columns and rows count from 0, in the directions of x and y. */
LH_API lh_result lh_set_tiles(lh_world* world, int32_t column, int32_t row, int32_t width, int32_t height,
                              const uint8_t* tiles);
LH_API lh_result lh_set_door(lh_world* world, const char* name, int32_t is_open);

/* ---- Navigation ---- */

typedef struct lh_route_step {
    /* "walk", "climb", "fly", "crawl", or a kind of link, such as "jump". */
    const char* move;
    lh_vec2 from, to;
    float seconds;
} lh_route_step;

/* The way that an enemy of this kind would go between two places of its feet. */
LH_API lh_result lh_find_route(lh_world* world, const char* kind, lh_vec2 from, lh_vec2 to, lh_route_step* steps,
                               int32_t capacity, int32_t* count);

typedef enum lh_line_kind {
    LH_LINE_TERRAIN = 1,
    /* These two are for each kind of enemy that is there. They are slow to get, and change only with the terrain, the
     * doors, the data and those kinds. */
    LH_LINE_SURFACE = 2,
    LH_LINE_LINK = 4,
    LH_LINE_CHASE_RANGE = 8,
    LH_LINE_ATTACK_RANGE = 16,
    LH_LINE_PATH = 32,
    /* The boxes of enemies, their parts and the targets. */
    LH_LINE_BODY = 64
} lh_line_kind;

typedef struct lh_line {
    lh_vec2 from, to;
    int32_t kind; /* lh_line_kind */
} lh_line;

/* Lines to draw for debugging. `kinds` is a sum of lh_line_kind. */
LH_API lh_result lh_get_debug_lines(lh_world* world, uint32_t kinds, lh_line* lines, int32_t capacity, int32_t* count);

/* ---- Snapshots, tuning and replays ---- */

/* A snapshot holds the whole run, with its terrain. It lasts until it is dropped or the world is opened again. */
LH_API lh_result lh_take_snapshot(lh_world* world, int32_t* snapshot);
/* Files that were reloaded since then stay in force. A recording goes back with it. */
LH_API lh_result lh_restore_snapshot(lh_world* world, int32_t snapshot);
LH_API lh_result lh_drop_snapshot(lh_world* world, int32_t snapshot);

/* Call a few times a second. It says so once, in the second call after the data or the level has been saved. */
LH_API lh_result lh_poll_files(lh_world* world, int32_t* have_changed);
/* Reads the data and the level again, and applies what differs to the running world. */
LH_API lh_result lh_reload(lh_world* world);

/* Writes the run so far, for `ledgehound replay`. It replaces no file but a replay. Of a run that is too
 * long for a replay it writes the start, and lh_message says so. */
LH_API lh_result lh_save_replay(lh_world* world, const char* file);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
