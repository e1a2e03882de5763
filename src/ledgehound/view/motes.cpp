#include <ledgehound/core/random.hpp>
#include <ledgehound/view/biome_look.hpp>
#include <ledgehound/view/motes.hpp>
#include <ledgehound/view/palette.hpp>

namespace ledgehound {
namespace {

constexpr int moteCount = 26;
constexpr int brightnesses = 8;

Picture paintMote(const Screen& screen, Color color, double brightness) {
    const double radius = 0.08 + 0.12 * brightness;
    Canvas canvas(Box{}.grown(radius), screen.scale());
    canvas.glow({}, radius, faded(color, 0.4 * brightness));
    canvas.disc({}, 0.015 + 0.02 * brightness, faded(lit(color, 0.4), brightness));
    return screen.keep(canvas);
}

} // namespace

void Motes::draw(const Screen& screen, Biome biome, Tick now) {
    const BiomeLook& look = lookOf(biome);
    const Box field = screen.camera().visible().grown(0.5);
    const auto wrapped = [](double value, double period) { return value - std::floor(value / period) * period; };
    const double seconds = secondsIn(now);
    Random random{11};
    for (int mote = 0; mote < moteCount; ++mote) {
        const Vec2 start{random.unit() * field.size().x, random.unit() * field.size().y};
        const double nearness = random.between(0.5, 0.95);
        const double phase = seconds * random.between(0.5, 1.2) + mote;
        const Vec2 wander = Vec2{std::sin(phase), std::cos(phase * 0.7)} * look.wander;
        const Vec2 at = start + wander + (look.wind * seconds - field.min) * nearness;
        const int level = static_cast<int>(brightnesses * nearness * (0.65 + 0.4 * std::sin(phase * 2)));
        const auto paint = [&] { return paintMote(screen, look.mote, (level + 1.0) / brightnesses); };
        screen.stamp(pictures_.get(screen, {biome, level}, paint),
                     field.min + Vec2{wrapped(at.x, field.size().x), wrapped(at.y, field.size().y)});
    }
}

} // namespace ledgehound
