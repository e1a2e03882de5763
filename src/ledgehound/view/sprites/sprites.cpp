#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/sprites/dye.hpp>
#include <ledgehound/view/sprites/sprites.hpp>

#include <bit>

namespace ledgehound {
namespace {

constexpr double mostKeptPixels = 64e6;
/// A sheet with no more pixels to a tile than this is pixel art.
constexpr double pixelArtDensity = 48;

/// In tiles from the feet, upright and facing right.
Box areaOf(const SheetFrame& frame, double density) {
    const Box area = frame.area.moved(-frame.feet);
    return Box::spanning(Vec2{area.min.x, -area.min.y} / density, Vec2{area.max.x, -area.max.y} / density);
}

Box boundsOf(const Box& area, Vec2 scale, int turn) {
    const Vec2 across = heading(turn) * scale.x;
    const Vec2 up = heading(turn + 90) * scale.y;
    const auto placed = [&](Vec2 point) { return across * point.x + up * point.y; };
    Box bounds{placed(area.min), placed(area.min)};
    for (const Vec2 corner : area.corners()) bounds = bounds.including(placed(corner));
    return bounds;
}

/// Returns what `keep` makes of the canvas.
template <class Keep>
auto paint(const Screen& screen, const Costume& costume, const SheetFrame& frame, const Figure& figure, Color wash,
           Keep keep) {
    const SpriteSheet& sheet = *costume.sheet;
    Bitmap image = sheet.pictureOf(frame);
    if (costume.dye) {
        const SheetFrame& idle = sheet.frames[sheet.clips.at("idle").steps.front().frame];
        dye(image, sheet.drawnFor ? *sheet.drawnFor : mainColorOf(sheet.pictureOf(idle)), *costume.dye);
    }
    const double density = sheet.body.size().y / figure.size.y;
    const Box area = areaOf(frame, density);
    const Vec2 scale = faced(figure.accent.scale(), figure.facing);
    Box bounds = boundsOf(area, scale, figure.turn).grown(figure.accent.gleam == Gleam::None ? 0 : accentMargin);
    if (figure.accent.shadow) bounds = bounds.including(shadowOf(figure.size));

    Canvas canvas(bounds, screen.scale());
    const bool crisp = density <= std::min(pixelArtDensity, screen.scale());
    canvas.placed({}, figure.turn, scale, [&] {
        canvas.image(image.pixels, image.width, area, crisp ? Canvas::Filter::Crisp : Canvas::Filter::Smooth);
    });
    if (wash.alpha > 0) canvas.tint(wash);
    paintAccent(canvas, figure.accent, figure.size, screen.scale());
    return keep(canvas);
}

} // namespace

template <class Kept, class Keep>
const Kept& Sprites::get(Album<Key, Kept>& album, const Screen& screen, const Costume& costume, std::size_t frame,
                         const Figure& figure, Color wash, Keep keep) {
    if (pixels_ > mostKeptPixels) *this = {};
    const SheetFrame& shown = costume.sheet->frames[frame];
    const Key key{&shown,
                  figure.size.x,
                  figure.size.y,
                  figure.facing,
                  figure.turn,
                  figure.accent,
                  wash.alpha > 0 ? std::bit_cast<std::uint32_t>(wash) : 0,
                  costume.dye ? std::bit_cast<std::uint32_t>(*costume.dye) : 0};
    const auto countAndKeep = [&](const Canvas& canvas) {
        pixels_ += 1.0 * canvas.width() * canvas.height();
        return keep(canvas);
    };
    return album.get(screen, key, [&] { return paint(screen, costume, shown, figure, wash, countAndKeep); });
}

void Sprites::draw(const Screen& screen, const Costume& costume, std::size_t frame, const Figure& figure, Color wash,
                   Vec2 feet, double opacity) {
    const auto keep = [&](const Canvas& canvas) { return screen.keep(canvas); };
    screen.stamp(get(frames_, screen, costume, frame, figure, wash, keep), feet, faded(palette::white, opacity));
}

const Cutout& Sprites::cutoutOf(const Screen& screen, const Costume& costume, std::size_t frame, const Figure& figure,
                                Color wash) {
    return get(cutouts_, screen, costume, frame, figure, wash, [](const Canvas& canvas) { return Cutout{canvas}; });
}

} // namespace ledgehound
