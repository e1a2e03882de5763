#include <ledgehound/view/captions.hpp>
#include <ledgehound/view/palette.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// Beyond this many ems a label goes on in a new row.
constexpr double widestLabel = 36;

struct Piece {
    Picture words;
    bool key = false;
    Range xs;
};

struct Row {
    std::vector<Piece> pieces;
    Vec2 size;
};

} // namespace

std::vector<CaptionPart> captionOf(std::string_view text, const Prompts& prompts) {
    std::vector<CaptionPart> parts;
    std::size_t done = 0;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) break;
        const std::string_view name = text.substr(open + 1, close - open - 1);
        const auto button = enumNamed<Button>(name);
        if (!button) continue;
        if (open > done) parts.push_back({std::string(text.substr(done, open - done))});
        parts.push_back({prompts.of(*button), true});
        done = close + 1;
    }
    if (done < text.size()) parts.push_back({std::string(text.substr(done))});
    return parts;
}

double hudEm(const Screen& screen) { return std::max(11.0, std::round(screen.camera().viewport.size().y / 47)); }

double Captions::write(const Screen& screen, const std::string& text, Vec2 at, const Style& style) {
    const double height = style.size * hudEm(screen);
    const Picture words = lettering_.line(screen, text, height, style.color);
    const double width = words.area.size().x;
    const Color tint = faded(palette::white, style.opacity);
    at.x -= style.anchor * width;
    screen.put(lettering_.line(screen, text, height, palette::ink), at + Vec2{0, std::ceil(height / 14)}, 1, tint);
    screen.put(words, at, 1, tint);
    return width;
}

void Captions::label(const Screen& screen, std::string_view text, Vec2 at, const Style& style) {
    label(screen, captionOf(text, prompts_), at, style, widestLabel * hudEm(screen));
}

Box Captions::label(const Screen& screen, std::span<const CaptionPart> parts, Vec2 at, const Style& style,
                    double widest) {
    if (parts.empty() || style.opacity <= 0) return {at, at};
    const double em = style.size * hudEm(screen);
    const double keyHeight = std::round(1.45 * em);
    std::vector<Row> rows(1);
    for (const CaptionPart& part : parts) {
        const Picture words = part.key ? lettering_.line(screen, part.text, 0.85 * em, palette::ink)
                                       : lettering_.line(screen, part.text, em, style.color);
        const double width = part.key ? std::max(keyHeight, words.area.size().x + 0.7 * em) + 2 : words.area.size().x;
        const bool followsKey = !rows.back().pieces.empty() && rows.back().pieces.back().key;
        if (rows.back().size.x > 0 && !followsKey && rows.back().size.x + width > widest) rows.emplace_back();
        Row& row = rows.back();
        row.pieces.push_back({words, part.key, {row.size.x, row.size.x + width}});
        row.size = {row.size.x + width, std::max({row.size.y, keyHeight + 2, words.area.size().y})};
    }

    Vec2 size;
    for (const Row& row : rows) size = {std::max(size.x, row.size.x), size.y + row.size.y};
    const Vec2 plate = size + Vec2{1.2, 0.5} * em;
    at.x += (0.5 - style.anchor) * plate.x;
    const Color tint = faded(palette::white, style.opacity);
    drawShape(screen, Shape::Plate, at, plate, tint);
    double top = at.y - size.y / 2;
    for (const Row& row : rows) {
        for (const Piece& piece : row.pieces) {
            const Vec2 centre{at.x - row.size.x / 2 + piece.xs.middle(), top + row.size.y / 2};
            if (piece.key)
                drawShape(screen, prompts_.controller ? Shape::PadButton : Shape::Key, centre,
                          {std::round(piece.xs.size()) - 2, keyHeight}, tint);
            screen.put(piece.words, centre - Vec2{piece.words.area.size().x / 2, piece.key ? em / 16 : 0}, 1, tint);
        }
        top += row.size.y;
    }
    return Box::around(at, plate);
}

void Captions::drawShape(const Screen& screen, Shape shape, Vec2 centre, Vec2 size, Color tint) {
    const auto paint = [&] {
        const Box area = Box::around({}, size);
        Canvas canvas(area, 1);
        if (shape == Shape::Plate) {
            canvas.box(area, faded(palette::ink, 0.62), 0.6 * hudEm(screen));
        } else {
            const Box face{area.min + Vec2{0, size.y / 9}, area.max};
            const double rounding = shape == Shape::Key ? 0.2 : 0.5;
            canvas.box(area, shaded(palette::cream, 0.45), rounding * size.y);
            canvas.box(face, palette::cream, rounding * face.size().y);
        }
        return screen.keep(canvas);
    };
    screen.put(shapes_.get(screen, {size.x, size.y, shape}, paint), centre, 1, tint);
}

} // namespace ledgehound
