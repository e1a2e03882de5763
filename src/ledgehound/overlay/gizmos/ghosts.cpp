#include <ledgehound/overlay/gizmos/ghosts.hpp>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <utility>

namespace ledgehound {
namespace {

constexpr Color oldInk = Color::hex(0xffffff);
constexpr Stroke oldPath{thinned(oldInk, 0.7), 1.5F, 4};
constexpr Stroke newPath{ghostInk, 2.5F};
constexpr Stroke oldBody{thinned(oldInk, 0.7), 1, 3};
constexpr Stroke newBody{ghostInk, 1.5F, 0, 0.3};
constexpr std::size_t mostTrails = 40;

void drawTrail(const Pen& pen, const Playout::Trail& trail, Tick moment, const Stroke& path, const Stroke& body) {
    std::vector<Vec2> points;
    for (const Vec2 point : trail.points)
        if (points.empty() || distance(points.back(), point) > 0.1) points.push_back(point);
    pen.path(points, path);
    if (const Tick index = moment - trail.first; index >= 0 && index < std::ssize(trail.points))
        pen.box(Box::around(trail.points[static_cast<std::size_t>(index)], trail.size), body, 0.1);
}

void drawHit(const Pen& pen, const Playout::Hit& hit, Tick now, std::string_view word, Color color) {
    constexpr double arm = 0.22;
    pen.line(hit.at - Vec2{arm, arm}, hit.at + Vec2{arm, arm}, {color, 3});
    pen.line(hit.at - Vec2{arm, -arm}, hit.at + Vec2{arm, -arm}, {color, 3});
    pen.label(hit.at + Vec2{0, 1}, fmt::format("{} at +{:.2f} s", word, secondsIn(hit.tick - now)), color);
}

std::string harmOf(const Playout& playout, Tick now) {
    double damage = 0;
    for (const Playout::Hit& hit : playout.hits) damage += hit.victim == playerId ? hit.amount : 0;
    const auto first = std::ranges::find(playout.hits, playerId, &Playout::Hit::victim);
    if (first == playout.hits.end()) return "is not hit";
    return fmt::format("takes {:g}, from +{:.2f} s", damage, secondsIn(first->tick - now));
}

/// A running attack ends under the values that it began with, which would make an edit of it seem to do nothing.
bool editsARunningAttack(const Bench& bench) {
    const Simulation& simulation = bench.simulation();
    const Data& latest = bench.latest().data();
    const Data recorded = bench.history().recording().editionAt(simulation.state().tick).data();
    return std::ranges::any_of(simulation.state().enemies, [&](const Enemy& enemy) {
        const std::string& id = simulation.defOf(enemy).id;
        const KindId was = recorded.findEnemy(id);
        const KindId is = latest.findEnemy(id);
        return enemy.arsenal.cast && was.valid() && is.valid() &&
               recorded.enemy(was).abilities != latest.enemy(is).abilities;
    });
}

void drawSummary(const Box& stage, const WhatIf& compared, Tick now, bool tooLate) {
    ImGui::SetNextWindowPos(toImGui({stage.max.x - em(0.4F), stage.min.y + em(0.4F)}), ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowBgAlpha(0.9F);
    ImGui::Begin("What if", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    write("Before: the player " + harmOf(compared.was, now));
    write("What if: the player " + harmOf(compared.would, now), ghostInk);
    if (tooLate) write("An attack that has begun keeps its values: step back.", ink::warning);
    ImGui::End();
}

} // namespace

void Ghosts::update(const Bench& bench) {
    if (!bench.paused() || !bench.departs()) return compared_.reset();
    const Tick now = bench.history().now();
    const std::array key{bench.revision(), now, bench.resets(), bench.seeks()};
    if (std::exchange(key_, key) == key && compared_) return;
    compared_ = whatIf(bench.history(), bench.latest(), lookAhead);
    tooLate_ = editsARunningAttack(bench);
    spdlog::debug("what if at tick {}: the player {}; before, it {}", now, harmOf(compared_->would, now),
                  harmOf(compared_->was, now));
}

void Ghosts::draw(const Pen& pen, const Box& stage, const Bench& bench) const {
    if (!compared_) return;
    const auto& [was, would] = *compared_;
    const Tick now = bench.history().now();
    const Tick moment = now + ticksIn(ImGui::GetTime()) % lookAhead;
    std::size_t drawn = 0;
    for (const Playout::Trail& trail : would.trails) {
        const Playout::Trail* const old = was.trailOf(trail.actor);
        if ((old && old->points == trail.points) || ++drawn > mostTrails) continue;
        if (old) drawTrail(pen, *old, moment, oldPath, oldBody);
        drawTrail(pen, trail, moment, newPath, newBody);
    }
    for (const Playout::Hit& hit : was.hits)
        if (std::ranges::count(would.hits, hit) == 0) drawHit(pen, hit, now, "was hit", oldInk);
    for (const Playout::Hit& hit : would.hits)
        if (std::ranges::count(was.hits, hit) == 0) drawHit(pen, hit, now, "would be hit", ghostInk);
    drawSummary(stage, *compared_, now, tooLate_);
}

} // namespace ledgehound
