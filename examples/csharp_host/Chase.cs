// The C example, as Unity would call it: one unit to a tile, y upward, and Start, Update and OnDestroy. In Unity, derive
// the class from MonoBehaviour, pass Time.deltaTime, and delete Main. It has been run with Mono, and not in Unity.
// Build: mcs Ledgehound.cs Chase.cs
using System;
using System.Runtime.InteropServices;
using Ledgehound;
using static Ledgehound.Native;

public class Chase
{
    const int Columns = 20, Rows = 6;

    IntPtr world;
    float hp = 100;
    int enemyCount;
    readonly Target[] targets = new Target[1];
    readonly Actor[] enemies = new Actor[64];
    readonly Hit[] hits = new Hit[64];
    readonly Event[] events = new Event[64];

    void Start()
    {
        var options = new Options();
        var terrain = new Terrain { Width = Columns, Height = Rows };
        var floor = new Tile[Columns];
        for (int column = 0; column < Columns; ++column)
            floor[column] = column < 8 || column > 10 ? Tile.Solid : Tile.Empty;
        int hunter;
        Check(lh_create(InterfaceVersion, out world));
        Check(lh_open_terrain(world, ref options, ref terrain));
        Check(lh_set_tiles(world, 0, 0, Columns, 1, floor));
        Check(lh_spawn(world, "hunter", new Vec2(13.125f, 1), -1, out hunter));
    }

    void Update(float deltaTime)
    {
        // In Unity, this is the player's Collider2D.bounds.
        targets[0] = new Target { Id = Player, Box = new Box(new Vec2(4.625f, 1), new Vec2(5.375f, 1.875f)) };
        Check(lh_update(world, targets, targets.Length, deltaTime));

        // In Unity, set each enemy's transform and animation from these.
        Check(lh_get_enemies(world, enemies, enemies.Length, out enemyCount));

        int count;
        Check(lh_get_hits(world, hits, hits.Length, out count));
        for (int index = 0; index < count; ++index)
        {
            hp -= hits[index].Damage.Amount;
            Console.WriteLine("hit at x = {0}, hp {1}", (int)(16 * hits[index].At.X), hp);
            var blow = new Damage { Source = Player, Amount = 2, Knockback = 1 };
            Check(lh_damage_area(world, new Box(new Vec2(2.5f, 1), new Vec2(7.5f, 2.875f)), ref blow));
        }

        Check(lh_get_events(world, events, events.Length, out count));
        for (int index = 0; index < count; ++index)
            if (events[index].Kind == EventKind.Link)
                Console.WriteLine("{0}: {1}", events[index].Name, events[index].Detail);
            else if (events[index].Kind == EventKind.Died)
                Console.WriteLine("the {0} dies at x = {1}", enemies[0].Kind, (int)(16 * enemies[0].Position.X));
    }

    void OnDestroy() { lh_destroy(world); }

    void Check(Result result)
    {
        if (result != Result.Ok) throw new InvalidOperationException(Marshal.PtrToStringUTF8(lh_message(world)));
    }

    static int Main()
    {
        var game = new Chase();
        game.Start();
        for (int frame = 0; frame == 0 || (frame < 3000 && game.enemyCount > 0); ++frame) game.Update(0.02f);
        game.OnDestroy();
        return game.enemyCount;
    }
}
