#include <ledgehound/overlay/gizmos/gizmos.hpp>

namespace ledgehound {

void drawSenses(const Pen& pen, const Subject& subject, const Enemy& enemy) {
    const SensesDef& senses = subject.simulation.defOf(enemy).senses;
    const Vec2 centre = subject.bodyOf(enemy).centre();
    const double opacity = 0.85 * subject.emphasis(enemy);
    pen.circle(centre, senses.chaseRadius, strokes::chase.faded(opacity));
    if (senses.vision() > senses.chaseRadius) pen.circle(centre, senses.vision(), strokes::vision.faded(opacity));
    pen.circle(centre, senses.lose(), strokes::lose.faded(opacity));
    if (senses.leashRadius > 0) {
        const Stroke leash = strokes::leash.faded(opacity);
        pen.circle(enemy.mind.home, senses.leashRadius, leash);
        pen.dot(enemy.mind.home, leash.color);
    }
}

void drawZones(const Pen& pen, const Subject& subject) {
    const std::vector<Post>& posts = subject.state().posts;
    for (std::size_t index = 0; index < posts.size(); ++index) {
        const Placement& actor = subject.simulation.content().room().actors[index];
        const bool waits = posts[index].presence == Presence::Asleep || posts[index].presence == Presence::Buried;
        if (!waits || actor.zone.empty()) continue;
        const Box zone = actor.zoneBox();
        pen.box(zone, strokes::zone);
        pen.label({zone.centre().x, zone.max.y}, "wakes " + actor.id, strokes::zone.color);
    }
}

void drawSight(const Pen& pen, const Subject& subject, const Enemy& enemy) {
    const Awareness& awareness = enemy.awareness;
    if (!awareness.looked) return;
    const Vec2 eye = awareness.eye;
    const Vec2 target = subject.bodyOf(subject.state().player).centre();
    const Stroke stroke = (awareness.seesPlayer ? strokes::sightClear : strokes::sightBlocked).faded(0.8);
    pen.line(eye, target, stroke);
    pen.dot(eye, stroke.color, 2);
    if (awareness.seesPlayer) return;
    const Materials blockers = subject.simulation.defOf(enemy).senses.sightBlockers;
    if (const auto hit = subject.simulation.atlas().terrain().cast(eye, target, blockers))
        pen.dot(hit->point, stroke.color, 4);
}

} // namespace ledgehound
