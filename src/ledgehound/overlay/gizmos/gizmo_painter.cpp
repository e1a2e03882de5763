#include <ledgehound/overlay/backend/font_atlas.hpp>
#include <ledgehound/overlay/gizmos/gizmo_painter.hpp>

#include <numbers>

namespace ledgehound {
namespace {

constexpr int gizmoCircleSegments = 96;
/// The most labels that are stacked to avoid overlap. The rest are not drawn.
constexpr int maxStackedLabels = 4;
constexpr float labelPadding = 4;

float scaleToUiSize(float atDesignSize) { return em(atDesignSize / 15); }

void drawDashedPolyline(ImDrawList& list, std::span<const ImVec2> line, const GizmoStroke& stroke) {
    const double dashLength = scaleToUiSize(stroke.dashLength);
    const Box window = Box{{}, fromImGui(ImGui::GetIO().DisplaySize)}.expanded(dashLength);
    double travelled = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Vec2 from = fromImGui(line[index - 1]);
        const Vec2 to = fromImGui(line[index]);
        const Vec2 heading = normalized(to - from);
        // Only the part near the window is processed, however long the line is.
        const double nearest = dot(window.centre() - from, heading);
        const Range shown =
            Range{0, distance(from, to)}.intersection(Range{nearest, nearest}.expanded(length(window.size())));
        for (double at = shown.min - std::fmod(travelled + shown.min, 2 * dashLength); at < shown.max;) {
            const Range piece = Range{at, at + dashLength}.intersection(shown);
            if (piece.size() > 0)
                list.AddLine(toImGui(from + heading * piece.min), toImGui(from + heading * piece.max),
                             toImColor(stroke.color), scaleToUiSize(stroke.width));
            at += 2 * dashLength;
        }
        travelled += distance(from, to);
    }
}

} // namespace

void drawStrokedPolyline(ImDrawList& list, std::span<const ImVec2> points, const GizmoStroke& stroke) {
    if (stroke.dashLength > 0) return drawDashedPolyline(list, points, stroke);
    // ImGui numbers one line's vertices in 16 bits, and a slow ride is traced in more points than that allows.
    constexpr std::size_t longestPiece = 8000;
    for (std::size_t from = 0; from + 1 < points.size(); from += longestPiece - 1)
        list.AddPolyline(&points[from], static_cast<int>(std::min(longestPiece, points.size() - from)),
                         toImColor(stroke.color), ImDrawFlags_None, scaleToUiSize(stroke.width));
}

GizmoPainter::GizmoPainter(const Camera& camera, const Box& viewport)
    : camera_(&camera), drawList_(ImGui::GetBackgroundDrawList()), viewport_(viewport),
      visibleArea_(camera.visibleArea()) {
    drawList_->PushClipRect(toImGui(viewport.min), toImGui(viewport.max));
}

GizmoPainter::~GizmoPainter() {
    for (const auto& [box, words, color] : labels_) {
        drawList_->AddRectFilled(toImGui(box.min), toImGui(box.max),
                                 toImColor(withScaledAlpha(ui_colors::panel, 0.85 * color.alpha / 255)),
                                 scaleToUiSize(3));
        drawList_->AddText(toImGui(box.min + Vec2{scaleToUiSize(labelPadding), 0}), toImColor(color), words.c_str());
    }
    drawList_->PopClipRect();
}

ImVec2 GizmoPainter::worldToScreen(Vec2 point) const { return toImGui(camera_->toScreen(point)); }

std::optional<Vec2> GizmoPainter::mouseWorldPosition() const {
    if (ImGui::GetIO().WantCaptureMouse || !ImGui::IsMousePosValid()) return std::nullopt;
    return camera_->toWorld(fromImGui(ImGui::GetMousePos()));
}

void GizmoPainter::path(std::span<const Vec2> points, const GizmoStroke& stroke) const {
    std::vector<ImVec2> line;
    line.reserve(points.size());
    for (std::size_t index = 1; index < points.size(); ++index) {
        if (!isVisible(Box::fromCorners(points[index - 1], points[index]))) {
            drawStrokedPolyline(*drawList_, line, stroke);
            line.clear();
        } else if (points[index] != points[index - 1]) {
            if (line.empty()) line.push_back(worldToScreen(points[index - 1]));
            line.push_back(worldToScreen(points[index]));
        }
    }
    drawStrokedPolyline(*drawList_, line, stroke);
}

void GizmoPainter::circle(Vec2 centre, double radius, const GizmoStroke& stroke) const {
    if (radius <= 0 || !isVisible(Box{centre, centre}.expanded(radius))) return;
    if (stroke.fillOpacity > 0)
        drawList_->AddCircleFilled(worldToScreen(centre), static_cast<float>(radius * camera_->pixelsPerTile),
                                   toImColor(withScaledAlpha(stroke.color, stroke.fillOpacity)), gizmoCircleSegments);
    std::array<Vec2, gizmoCircleSegments + 1> rim;
    for (std::size_t index = 0; index < rim.size(); ++index) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(index) / gizmoCircleSegments;
        rim[index] = centre + Vec2{std::cos(angle), std::sin(angle)} * radius;
    }
    path(rim, stroke);
}

void GizmoPainter::box(const Box& area, const GizmoStroke& stroke, double rounding) const {
    if (!isVisible(area)) return;
    const ImVec2 topLeft = worldToScreen({area.min.x, area.max.y});
    const ImVec2 bottomRight = worldToScreen({area.max.x, area.min.y});
    const auto corner = static_cast<float>(rounding * camera_->pixelsPerTile);
    drawList_->AddRectFilled(topLeft, bottomRight, toImColor(withScaledAlpha(stroke.color, stroke.fillOpacity)),
                             corner);
    drawList_->AddRect(topLeft, bottomRight, toImColor(stroke.color), corner, ImDrawFlags_None,
                       scaleToUiSize(stroke.width));
}

void GizmoPainter::dot(Vec2 at, Color color, float radius) const {
    if (isVisible({at, at})) drawList_->AddCircleFilled(worldToScreen(at), scaleToUiSize(radius), toImColor(color), 10);
}

void GizmoPainter::arrowhead(Vec2 from, Vec2 tip, Color color) const {
    if (!isVisible({tip, tip})) return;
    const Vec2 point = fromImGui(worldToScreen(tip));
    const Vec2 back = normalized(fromImGui(worldToScreen(from)) - point) * scaleToUiSize(7);
    const Vec2 side = Vec2{-back.y, back.x} * 0.4;
    drawList_->AddTriangleFilled(toImGui(point), toImGui(point + back - side), toImGui(point + back + side),
                                 toImColor(color));
}

void GizmoPainter::label(Vec2 at, const std::string& words, Color color) const {
    if (!isVisible({at, at})) return;
    requestGlyphs(words);
    const Vec2 padding{scaleToUiSize(labelPadding), 0};
    const Vec2 size = fromImGui(ImGui::CalcTextSize(words.c_str())) + padding * 2;
    const Vec2 foot = fromImGui(worldToScreen(at));
    const Vec2 corner{std::round(std::max(viewport_.min.x, std::min(foot.x - size.x / 2, viewport_.max.x - size.x))),
                      std::round(foot.y - size.y)};
    Box tag{corner, corner + size};
    for (int level = 0;; ++level) {
        const auto other = std::ranges::find_if(labels_, [&](const Label& taken) { return taken.box.overlaps(tag); });
        if (other == labels_.end()) break;
        if (level == maxStackedLabels) return;
        tag = tag.translated({0, other->box.min.y - tag.max.y - 1});
    }
    labels_.push_back({tag, words, color});
}

} // namespace ledgehound
