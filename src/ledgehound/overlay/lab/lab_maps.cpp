#include <ledgehound/overlay/lab/lab_views.hpp>
#include <ledgehound/view/palette.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr Color hot = Color::hex(0xff4f4f);
constexpr Color warm = Color::hex(0xffd45e);
constexpr Color cool = Color::hex(0x4fb8ff);
/// Times this far over a human's reaction are all as cool.
constexpr double ample = 0.5;

Color heatOf(double seconds, double human) {
    return seconds < human ? mixed(hot, warm, 0.5 * seconds / human) : mixed(warm, cool, (seconds - human) / ample);
}

std::string wordsFor(const FairPlace& place) {
    if (!place.hits) return "misses";
    return place.reactSeconds ? fmt::format("{:.2f} s to react", *place.reactSeconds) : "no escape";
}

void drawPerch(const Pen& pen, const Perch& perch, const std::string& words, const Stroke& stroke) {
    pen.line(perch.from, perch.to, stroke);
    pen.dot(perch.at, stroke.color, 5);
    pen.label(perch.at + Vec2{0, 0.4}, words, stroke.color);
}

} // namespace

void drawHeatMap(const Pen& pen, const Fairness& fairness, const AttackFairness& attack, Vec2 feet, Facing facing) {
    const auto pointer = pen.pointer();
    for (const FairPlace& place : attack.places) {
        const Vec2 centre = feet + faced(place.offset, facing) + Vec2{0, fairness.playerSize.y / 2};
        const Box cell = Box::around(centre, attack.pitch * 0.9);
        if (!place.hits) {
            pen.dot(centre, ink::dim, 2);
        } else if (place.reactSeconds) {
            const bool quick = *place.reactSeconds < fairness.humanReaction;
            pen.box(cell, {heatOf(*place.reactSeconds, fairness.humanReaction), 1, 0, 0.55});
            if (quick) pen.line(cell.min, cell.max, {ink::panel});
        } else {
            pen.box(cell, {hot, 1, 0, 0.8});
            pen.line(cell.min, cell.max, {ink::panel});
            pen.line({cell.min.x, cell.max.y}, {cell.max.x, cell.min.y}, {ink::panel});
        }
        if (pointer && cell.contains(*pointer)) pen.label({centre.x, cell.max.y}, wordsFor(place), ink::text);
    }
}

void drawHeatLegend(const Fairness& fairness) {
    const double human = fairness.humanReaction;
    for (const auto& [words, color] : {std::pair{std::string{"× no escape"}, hot},
                                       {"/ too quick", mixed(hot, warm, 0.4)},
                                       {fmt::format("{:.2f} s", human), warm},
                                       {fmt::format("{:.2f} s or more", human + ample), cool},
                                       {"· misses", ink::dim}}) {
        ImGui::SameLine(0, em(1));
        write(words, color);
    }
}

void drawCheeseMap(const Pen& pen, const Cheese& cheese) {
    for (const SafeSpot& spot : cheese.safeSpots)
        drawPerch(pen, spot.where, spot.hitsBack ? "safe, and hits back" : "safe", {spot.hitsBack ? warm : cool, 7});
    for (const Perch& trap : cheese.traps) drawPerch(pen, trap, "traps " + cheese.enemy, {palette::arcane, 7, 6});
    for (const Perch& place : cheese.stuck) drawPerch(pen, place, "the player is stuck", {hot, 7, 3});
}

} // namespace ledgehound
