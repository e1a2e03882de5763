#include <ledgehound/defs/ability/describe_shared.hpp>

namespace ledgehound {
namespace {

FieldTable describeTrackTiming(TrackTiming& timing, bool repeats) {
    FieldTable table;
    table.add("during", timing.phases, {.help = "The phase in which it runs, or several."});
    table.add("after", timing.after,
              {.help = "An event that it waits for. \"stopped\" is the end of the moves of its phase."});
    table.add("start", timing.start, {"s", 0, 60, "Its delay from the start of its phase, or from that event."});
    table.add("duration", timing.duration, {"s", 0, 60, "How long it runs; 0 means until its phase ends."});
    table.add("until", timing.until, {.help = "An event that ends it."});
    if (repeats) {
        table.add("repeat", timing.repeat,
                  countInfo(1000, "How many times it acts. With no interval, they divide its time evenly."));
        table.add("interval", timing.interval,
                  {"s", 0, 60, "The time between its repeats. With no repeat, it goes on for as long as it runs."});
    }
    table.add("when", timing.condition, formulaInfo("It is skipped unless this is true as it starts."));
    table.add("while", timing.whileCondition, formulaInfo("It ends as soon as this is false."));
    return table;
}

FieldTable describeTrack(AimTrack& track) {
    FieldTable table = describeTrackTiming(track.timing, false);
    table.add("turn_rate", track.turnRate, {"°/s", 0, 3600, "How fast the aim follows the target; 0 means at once."});
    table.add("lead", track.leadSeconds, {"s", -10, 10, "It aims at where the target will be after this long."});
    return table;
}

FieldTable describeTrack(MoveTrack& track) {
    FieldTable table = describeTrackTiming(track.timing, false);
    const bool flies = track.kind == AbilityMoveKind::Fly;
    table.add(
        "kind", track.kind,
        {.help =
             "How it moves. A step stops at other characters, a charge runs through them, and both stop at ledges."});
    table.add("distance", track.distance,
              {"tiles", -1000, 1000, "How far it goes, or how far behind, away from or toward the target it ends."});
    table.addWhen(track.hasDestination(), "destination", track.destination,
                  {.help = "Where a leap or a teleport ends."});
    table.addWhen(track.kind == AbilityMoveKind::Leap, "leap_height", track.leapHeight,
                  {"tiles", 0.1, 50, "Height of a leap above its start or end, whichever is higher."});
    table.addWhen(flies, "heading", track.heading,
                  {.help = "The direction in which it flies. A flight home ends there."});
    table.addWhen(flies, "angle", track.angle, {"°", -360, 360, "Added to the heading; upward when it goes forward."});
    table.addWhen(!track.hasDestination(), [&] { addMotionFields(table, track.motion, flies); });
    return table;
}

void addHitboxShapeFields(FieldTable& table, HitboxTrack& track) {
    const HitboxShape shape = track.shape();
    const bool isBody = shape == HitboxShape::Body;
    table.addWhen(shape != HitboxShape::Beam, "size", track.size,
                  {"tiles", 0, 1000, "Makes it a box. With no size, radius or length, it is its owner's body."});
    table.addWhen(isBody || shape == HitboxShape::Circle, "radius", track.radius,
                  {"tiles", 0, 1000, "Makes it a circle."});
    table.add("length", track.beamLength, {"tiles", 0, 1000, "Makes it a beam, which ends at the first wall."});
    table.addWhen(shape == HitboxShape::Beam, "width", track.beamWidth, {"tiles", 0.01, 100, "The beam's width."});
    table.addWhen(shape == HitboxShape::Circle, "front_only", track.frontOnly,
                  {.help = "It does not hit behind the middle of its owner."});
    table.addWhen(isBody, "margin", track.bodyMargin,
                  {"tiles", 0, 1000, "How far it reaches beyond the body, sideways and vertically."});
    table.add("at", track.anchor,
              {.help = "What it is fixed to: its owner's centre, the point that was aimed at, or the target."});
    table.add("offset", track.offset,
              {"tiles", -100, 100, "Offset of its centre, or of a beam's start; x flips with facing."});
    table.addWhen(!isBody, [&] {
        table.add("aimed", track.aimed, {.help = "It is turned toward the aim."});
        table.add("angle", track.angle,
                  {"°", -3600, 3600, "How far it is turned at its start; upward from the front."});
        table.add("sweep", track.sweep, {"°", -3600, 3600, "How far it turns while it runs."});
    });
}

FieldTable describeTrack(HitboxTrack& track) {
    FieldTable table = describeTrackTiming(track.timing, true);
    addHitboxShapeFields(table, track);
    table.add("push", track.push, {.help = "The direction of its knockback."});
    table.addWhen(track.push == PushDirection::Down, "bounce", track.bounceHeight,
                  {"tiles", 0, 50, "How high its owner bounces off whatever it strikes."});
    table.add("shots", track.struckShots,
              {.help = "What it does to any shot of a foe that it touches, instead of that shot's `struck`."});
    addPayloadFields(table, track.payload);
    return table;
}

FieldTable describeTrack(EmitTrack& track) {
    FieldTable table = describeTrackTiming(track.timing, true);
    addEmitFields(table, track.emit, true);
    return table;
}

FieldTable describeTrack(ModifierTrack& track) {
    FieldTable table = describeTrackTiming(track.timing, false);
    addModifierFields(table, track.modifiers);
    return table;
}

FieldTable describeTrack(CueTrack& track) {
    FieldTable table = describeTrackTiming(track.timing, true);
    table.add("look", track.look,
              {.help = "What it shows: a flash, a glow that grows while it runs, dust, or a shake of the camera."});
    table.add("sound", track.sound, {.help = "The sound that it plays."});
    return table;
}

FieldTable describeTrack(CancelTrack& track) {
    FieldTable table = describeTrackTiming(track.timing, false);
    table.add("into", track.buttons, {.help = "The buttons that end the ability while this runs, and act at once."});
    return table;
}

} // namespace

void addTrackLists(FieldTable& table, Tracks& tracks) {
    constexpr auto keys = names("aim", "move", "hitbox", "emit", "modifier", "cue", "cancel");
    static_assert(keys.size() == std::tuple_size_v<decltype(tracks.lists)>, "each kind of track needs a key");
    std::size_t index = 0;
    const auto addList = [&]<class Kind>(std::vector<Kind>& list) {
        table.lists.push_back(makePositionalList<Kind>(keys[index++], maxTracks, list, describeTrack));
    };
    std::apply([&](auto&... lists) { (addList(lists), ...); }, tracks.lists);
}

} // namespace ledgehound
