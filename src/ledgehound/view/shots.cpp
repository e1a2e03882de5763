#include <ledgehound/view/overdraw.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/shots.hpp>

#include <array>

namespace ledgehound {
namespace {

/// One that bursts is dark and spiked, so that it is not told from a bolt by colour alone.
Picture paintHead(const Screen& screen, double radius, bool bursts) {
    Canvas canvas(Box{}.grown(3 * radius), screen.scale());
    canvas.glow({}, 3 * radius, faded(palette::danger, 0.7));
    if (bursts)
        for (int degrees = 0; degrees < 360; degrees += 45)
            canvas.polygon(
                {heading(degrees - 20) * radius, heading(degrees) * (1.6 * radius), heading(degrees + 20) * radius},
                palette::warning);
    canvas.disc({}, 1.15 * radius, palette::ink);
    canvas.disc({}, radius, palette::danger);
    canvas.disc({}, 0.7 * radius, bursts ? palette::ink : palette::cream);
    if (bursts) canvas.disc({}, 0.3 * radius, palette::warning);
    return screen.keep(canvas);
}

/// A shock wave, with its middle at `at`.
void drawWave(const Screen& screen, const Projectile& wave, Vec2 at) {
    const double height = 2 * wave.radius;
    screen.sketch(Box::around(at, {4.4 * height, 1.4 * height}), [&](Canvas& canvas) {
        canvas.placed(at - Vec2{0, wave.radius}, 0, {sign(wave.velocity.x) * height, height}, [&] {
            const auto crest = [&](double x, double top, Color color) {
                const Vec2 tip{x + 0.4 * top, top};
                const Vec2 heel{x - 0.9 * top, 0};
                const Vec2 toe{x + 0.5 * top, 0};
                canvas.blob({heel, heel, {x - 0.3 * top, 0.75 * top}, tip, tip, {x + 0.1 * top, 0.45 * top}, toe, toe},
                            color);
            };
            crest(-1.5, 0.45, faded(palette::danger, 0.35));
            crest(-0.8, 0.75, faded(palette::danger, 0.6));
            crest(0, 1.1, palette::danger);
            crest(0.05, 0.75, palette::warning);
            crest(0.1, 0.42, palette::cream);
        });
    });
}

} // namespace

void ShotPainter::draw(const Screen& screen, std::span<const Projectile> shots, double blend) {
    Overdraw overdraw{screen, 8};
    for (const Projectile& shot : shots) {
        const Vec2 at = lerp(shot.previous, shot.position, blend);
        const double radius = std::max(shot.radius, 0.05);
        // Its tail is long, but it is the head that costs.
        if (!screen.shows(Box{at, at}.grown(7 * radius)) || !overdraw.affords(Box::around(at, Vec2{6, 6} * radius)))
            continue;
        if (shot.trajectory == Trajectory::Wave) {
            drawWave(screen, shot, at);
            continue;
        }
        const Vec2 way = normalized(shot.velocity) * radius;
        const Vec2 across{-way.y, way.x};
        screen.fillConvex(std::array{at + across, at - way * 7, at - across}, faded(palette::danger, 0.55));
        screen.fillConvex(std::array{at + across / 2, at - way * 4.5, at - across / 2}, palette::warning);
        const bool bursts = shot.blastRadius > 0;
        screen.stamp(heads_.get(screen, {radius, bursts}, [&] { return paintHead(screen, radius, bursts); }), at);
    }
}

} // namespace ledgehound
