// ledgehound.h for C#. That header explains each member. Every struct is blittable, so a frame allocates nothing.
using System;
using System.Runtime.InteropServices;

namespace Ledgehound
{
    public enum Result { Ok, Argument, NotFound, File, State, Capacity, Version, Internal }
    public enum Tile : byte { Empty, Solid, OneWay, Ladder, Spikes, SlopeUpRight, SlopeUpLeft }
    public enum Material { Solid, OneWay, Ladder, Hazard, Forbidden }
    public enum State { Idle, Patrol, Wander, Alert, Approach, Attack, Chase, Return, Hurt, Stagger, Dead }
    public enum TelegraphKind { Hitbox, Shot, Arrival, Mark }
    public enum DamageType { Physical, Fire, Frost, Arcane }
    public enum Status { None, Burn, Slow, Stun }
    public enum EventKind
    {
        Spawned, StateChanged, Attack, Link, Damaged, PartDamaged, Guarded, Healed, Status, Died, Loot, Teleported,
        ShotEnded, Cue, Reaction, Door, BossStarted, BossPhase, BossEnded, LimitReached
    }
    [Flags] public enum TargetFlags { Invulnerable = 1, Hidden = 2, Attacking = 4, Dashing = 8 }
    [Flags] public enum ActorFlags { Grounded = 1, Hidden = 2, Intangible = 4 }
    [Flags] public enum LineKind { Terrain = 1, Surface = 2, Link = 4, ChaseRange = 8, AttackRange = 16, Path = 32, Body = 64 }

    /// <summary>UTF-8. One that you make lasts until you call Free.</summary>
    public struct Text
    {
        IntPtr bytes;
        public Text(string text) { bytes = Marshal.StringToCoTaskMemUTF8(text); }
        public void Free() { Marshal.FreeCoTaskMem(bytes); }
        public override string ToString() { return Marshal.PtrToStringUTF8(bytes); }
    }

    public struct Vec2 { public float X, Y; public Vec2(float x, float y) { X = x; Y = y; } }
    public struct Box { public Vec2 Min, Max; public Box(Vec2 min, Vec2 max) { Min = min; Max = max; } }
    public struct Area { public Vec2 Centre, Size; public float Radius, Angle; public Box Bounds; }
    public struct Options { public Text DataFolder, BaseFolder, Hero; public ulong Seed; public float UnitsPerTile; public int YDown; public Vec2 Origin; public int Record; }
    public struct Level { public Text File, Name, Solid, OneWay, Ladder, Hazard; public float CellsPerTile; public int NoPlacedEnemies; }
    public struct Shape { public IntPtr Points; public int PointCount, IsPolygon; public Material Material; }
    public struct Door { public Text Name; public Box Box; public int IsOpen; }
    public struct Terrain { public int Width, Height; public IntPtr Tiles, Shapes; public int ShapeCount; public IntPtr Doors; public int DoorCount; }
    public struct Target { public int Id; public Box Box; public Vec2 Velocity; public int Facing; public Text Team; public float HpLostRatio; public TargetFlags Flags; }
    public struct Actor
    {
        public Text Kind, Animation, AnimationVariant;
        public int Id, Target;
        public Vec2 Position;
        public float Angle;
        public Vec2 Size, Velocity;
        public int Facing;
        public float Hp, MaxHp;
        public State State;
        public ActorFlags Flags;
        public float AnimationSeconds, AnimationDuration;
    }
    public struct Shot { public Text Name, Look; public int Serial, Owner; public Area Area; public Vec2 Velocity; public uint Color; }
    public struct Telegraph { public TelegraphKind Kind; public int Owner; public Area Area; public Vec2 Velocity; public float SecondsLeft, Progress; }
    public struct Damage { public int Source; public float Amount; public Vec2 Direction; public float Knockback, PoiseDamage; public DamageType Type; public Status Status; public float StatusSeconds, StatusStrength; }
    public struct Hit { public int Target; public Damage Damage; public Vec2 At; public float Heal, LaunchHeight, PullDistance, HoldSeconds; }
    public struct Event { public Text Name, Detail; public EventKind Kind; public int Actor, Source; public Vec2 At; public float Value; }
    public struct RouteStep { public Text Move; public Vec2 From, To; public float Seconds; }
    public struct Line { public Vec2 From, To; public LineKind Kind; }

    public static class Native
    {
        public const int InterfaceVersion = 1;
        public const int Player = -1;
        const string Library = "ledgehound";
        const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

        [DllImport(Library)] public static extern int lh_interface_version();
        [DllImport(Library)] public static extern Result lh_create(int interfaceVersion, out IntPtr world);
        [DllImport(Library)] public static extern void lh_destroy(IntPtr world);
        [DllImport(Library)] public static extern IntPtr lh_message(IntPtr world);
        [DllImport(Library)] public static extern Result lh_open_level(IntPtr world, ref Options options, ref Level level);
        [DllImport(Library)] public static extern Result lh_open_terrain(IntPtr world, ref Options options, ref Terrain terrain);
        [DllImport(Library)] public static extern Result lh_update(IntPtr world, Target[] targets, int count, double seconds);
        [DllImport(Library)] public static extern Result lh_get_enemies(IntPtr world, [Out] Actor[] enemies, int capacity, out int count);
        [DllImport(Library)] public static extern Result lh_get_props(IntPtr world, [Out] Actor[] props, int capacity, out int count);
        [DllImport(Library)] public static extern Result lh_get_shots(IntPtr world, [Out] Shot[] shots, int capacity, out int count);
        [DllImport(Library)] public static extern Result lh_get_telegraphs(IntPtr world, [Out] Telegraph[] telegraphs, int capacity, out int count);
        [DllImport(Library)] public static extern Result lh_get_platforms(IntPtr world, [Out] Box[] platforms, int capacity, out int count);
        [DllImport(Library)] public static extern Result lh_get_hits(IntPtr world, [Out] Hit[] hits, int capacity, out int count);
        [DllImport(Library)] public static extern Result lh_get_events(IntPtr world, [Out] Event[] events, int capacity, out int count);
        [DllImport(Library)] public static extern Result lh_spawn(IntPtr world, [MarshalAs(Utf8)] string kind, Vec2 feet, int facing, out int id);
        [DllImport(Library)] public static extern Result lh_remove(IntPtr world, int actor);
        [DllImport(Library)] public static extern Result lh_damage_actor(IntPtr world, int actor, ref Damage damage);
        [DllImport(Library)] public static extern Result lh_damage_area(IntPtr world, Box area, ref Damage damage);
        [DllImport(Library)] public static extern Result lh_set_terrain(IntPtr world, ref Terrain terrain);
        [DllImport(Library)] public static extern Result lh_set_tiles(IntPtr world, int column, int row, int width, int height, Tile[] tiles);
        [DllImport(Library)] public static extern Result lh_set_door(IntPtr world, [MarshalAs(Utf8)] string name, int isOpen);
        [DllImport(Library)] public static extern Result lh_find_route(IntPtr world, [MarshalAs(Utf8)] string kind, Vec2 from, Vec2 to, [Out] RouteStep[] steps, int capacity, out int count);
        [DllImport(Library)] public static extern Result lh_get_debug_lines(IntPtr world, LineKind kinds, [Out] Line[] lines, int capacity, out int count);
        [DllImport(Library)] public static extern Result lh_take_snapshot(IntPtr world, out int snapshot);
        [DllImport(Library)] public static extern Result lh_restore_snapshot(IntPtr world, int snapshot);
        [DllImport(Library)] public static extern Result lh_drop_snapshot(IntPtr world, int snapshot);
        [DllImport(Library)] public static extern Result lh_poll_files(IntPtr world, out int haveChanged);
        [DllImport(Library)] public static extern Result lh_reload(IntPtr world);
        [DllImport(Library)] public static extern Result lh_save_replay(IntPtr world, [MarshalAs(Utf8)] string file);
    }
}
