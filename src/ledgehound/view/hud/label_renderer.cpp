#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/hud/label_renderer.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// The width at which a label wraps.
constexpr double maxLabelWidthEms = 36;

struct LabelPartLayout {
    SpriteTexture words;
    bool isButton = false;
    Range xs;
};

struct LabelRowLayout {
    std::vector<LabelPartLayout> pieces;
    Vec2 size;
};

} // namespace

std::vector<LabelPart> parseLabel(std::string_view text, const ButtonPrompts& prompts) {
    std::vector<LabelPart> parts;
    std::size_t done = 0;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) break;
        const std::string_view name = text.substr(open + 1, close - open - 1);
        const auto button = parseEnum<Button>(name);
        if (!button) continue;
        if (open > done) parts.push_back({std::string(text.substr(done, open - done))});
        parts.push_back({prompts.labelFor(*button), true});
        done = close + 1;
    }
    if (done < text.size()) parts.push_back({std::string(text.substr(done))});
    return parts;
}

double hudFontSize(const DrawContext& screen) {
    return std::max(11.0, std::round(screen.camera().viewport.size().y / 47));
}

double LabelRenderer::drawText(const DrawContext& screen, const std::string& text, Vec2 at, const Style& style) {
    const double height = style.fontScale * hudFontSize(screen);
    const SpriteTexture words = textRenderer_.renderTextLine(screen, text, height, style.color);
    const double width = words.area.size().x;
    const Color tint = withOpacity(palette::white, style.opacity);
    at.x -= style.anchorXFraction * width;
    screen.drawTextureOnScreen(textRenderer_.renderTextLine(screen, text, height, palette::nearBlack),
                               at + Vec2{0, std::ceil(height / 14)}, 1, tint);
    screen.drawTextureOnScreen(words, at, 1, tint);
    return width;
}

void LabelRenderer::drawLabel(const DrawContext& screen, std::string_view text, Vec2 at, const Style& style) {
    drawLabel(screen, parseLabel(text, prompts_), at, style, maxLabelWidthEms * hudFontSize(screen));
}

Box LabelRenderer::drawLabel(const DrawContext& screen, std::span<const LabelPart> parts, Vec2 at, const Style& style,
                             double maxWidth) {
    if (parts.empty() || style.opacity <= 0) return {at, at};
    const double em = style.fontScale * hudFontSize(screen);
    const double keyHeight = std::round(1.45 * em);
    std::vector<LabelRowLayout> rows(1);
    for (const LabelPart& part : parts) {
        const SpriteTexture words = part.isButton
                                        ? textRenderer_.renderTextLine(screen, part.text, 0.85 * em, palette::nearBlack)
                                        : textRenderer_.renderTextLine(screen, part.text, em, style.color);
        const double width =
            part.isButton ? std::max(keyHeight, words.area.size().x + 0.7 * em) + 2 : words.area.size().x;
        const bool followsKey = !rows.back().pieces.empty() && rows.back().pieces.back().isButton;
        if (rows.back().size.x > 0 && !followsKey && rows.back().size.x + width > maxWidth) rows.emplace_back();
        LabelRowLayout& row = rows.back();
        row.pieces.push_back({words, part.isButton, {row.size.x, row.size.x + width}});
        row.size = {row.size.x + width, std::max({row.size.y, keyHeight + 2, words.area.size().y})};
    }

    Vec2 size;
    for (const LabelRowLayout& row : rows) size = {std::max(size.x, row.size.x), size.y + row.size.y};
    const Vec2 plate = size + Vec2{1.2, 0.5} * em;
    at.x += (0.5 - style.anchorXFraction) * plate.x;
    const Color tint = withOpacity(palette::white, style.opacity);
    drawBackground(screen, BackgroundShape::Panel, at, plate, tint);
    double top = at.y - size.y / 2;
    for (const LabelRowLayout& row : rows) {
        for (const LabelPartLayout& piece : row.pieces) {
            const Vec2 centre{at.x - row.size.x / 2 + piece.xs.middle(), top + row.size.y / 2};
            if (piece.isButton)
                drawBackground(screen, prompts_.usingGamepad ? BackgroundShape::PadButton : BackgroundShape::Key,
                               centre, {std::round(piece.xs.size()) - 2, keyHeight}, tint);
            screen.drawTextureOnScreen(
                piece.words, centre - Vec2{piece.words.area.size().x / 2, piece.isButton ? em / 16 : 0}, 1, tint);
        }
        top += row.size.y;
    }
    return Box::fromCentre(at, plate);
}

void LabelRenderer::drawBackground(const DrawContext& screen, BackgroundShape shape, Vec2 centre, Vec2 size,
                                   Color tint) {
    const auto paint = [&] {
        const Box area = Box::fromCentre({}, size);
        Canvas canvas(area, 1);
        if (shape == BackgroundShape::Panel) {
            canvas.fillBox(area, withOpacity(palette::nearBlack, 0.62), 0.6 * hudFontSize(screen));
        } else {
            const Box face{area.min + Vec2{0, size.y / 9}, area.max};
            const double rounding = shape == BackgroundShape::Key ? 0.2 : 0.5;
            canvas.fillBox(area, darken(palette::cream, 0.45), rounding * size.y);
            canvas.fillBox(face, palette::cream, rounding * face.size().y);
        }
        return screen.createTexture(canvas);
    };
    screen.drawTextureOnScreen(backgroundTextures_.get(screen, {size.x, size.y, shape}, paint), centre, 1, tint);
}

} // namespace ledgehound
