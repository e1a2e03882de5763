#include <ledgehound/overlay/gizmos/pen.hpp>

#include <numbers>

namespace ledgehound {
namespace {

constexpr int circleSegments = 96;
/// A crowd's tags pile up no higher than this; the rest are left out.
constexpr int highestTag = 4;

float scaled(float atDesignSize) { return em(atDesignSize / 15); }

void dashes(ImDrawList& list, std::span<const ImVec2> line, const Stroke& stroke) {
    const double dash = scaled(stroke.dash);
    const Box window = Box{{}, fromImGui(ImGui::GetIO().DisplaySize)}.grown(dash);
    double travelled = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Vec2 from = fromImGui(line[index - 1]);
        const Vec2 to = fromImGui(line[index]);
        const Vec2 heading = normalized(to - from);
        // Only the stretch near the window is walked, however long the line is.
        const double nearest = dot(window.centre() - from, heading);
        const Range shown = Range{0, distance(from, to)}.within(Range{nearest, nearest}.grown(length(window.size())));
        for (double at = shown.min - std::fmod(travelled + shown.min, 2 * dash); at < shown.max;) {
            const Range piece = Range{at, at + dash}.within(shown);
            if (piece.size() > 0)
                list.AddLine(toImGui(from + heading * piece.min), toImGui(from + heading * piece.max),
                             packed(stroke.color), scaled(stroke.width));
            at += 2 * dash;
        }
        travelled += distance(from, to);
    }
}

} // namespace

void strokeLine(ImDrawList& list, std::span<const ImVec2> points, const Stroke& stroke) {
    if (stroke.dash > 0) return dashes(list, points, stroke);
    // ImGui numbers one line's vertices in 16 bits, and a slow ride is traced in more points than that allows.
    constexpr std::size_t longestPiece = 8000;
    for (std::size_t from = 0; from + 1 < points.size(); from += longestPiece - 1)
        list.AddPolyline(&points[from], static_cast<int>(std::min(longestPiece, points.size() - from)),
                         packed(stroke.color), ImDrawFlags_None, scaled(stroke.width));
}

Pen::Pen(const Camera& camera, const Box& stage)
    : camera_(&camera), list_(ImGui::GetBackgroundDrawList()), stage_(stage), view_(camera.visible()) {
    list_->PushClipRect(toImGui(stage.min), toImGui(stage.max));
}

Pen::~Pen() { list_->PopClipRect(); }

ImVec2 Pen::project(Vec2 point) const { return toImGui(camera_->toScreen(point)); }

std::optional<Vec2> Pen::pointer() const {
    if (ImGui::GetIO().WantCaptureMouse || !ImGui::IsMousePosValid()) return std::nullopt;
    return camera_->toWorld(fromImGui(ImGui::GetMousePos()));
}

void Pen::veil(Color color) const {
    list_->AddRectFilled(list_->GetClipRectMin(), list_->GetClipRectMax(), packed(color));
}

void Pen::path(std::span<const Vec2> points, const Stroke& stroke) const {
    std::vector<ImVec2> line;
    line.reserve(points.size());
    for (std::size_t index = 1; index < points.size(); ++index) {
        if (!sees(Box::spanning(points[index - 1], points[index]))) {
            strokeLine(*list_, line, stroke);
            line.clear();
        } else if (points[index] != points[index - 1]) {
            if (line.empty()) line.push_back(project(points[index - 1]));
            line.push_back(project(points[index]));
        }
    }
    strokeLine(*list_, line, stroke);
}

void Pen::circle(Vec2 centre, double radius, const Stroke& stroke) const {
    if (radius <= 0 || !sees(Box{centre, centre}.grown(radius))) return;
    if (stroke.fill > 0)
        list_->AddCircleFilled(project(centre), static_cast<float>(radius * camera_->pixelsPerTile),
                               packed(thinned(stroke.color, stroke.fill)), circleSegments);
    std::array<Vec2, circleSegments + 1> rim;
    for (std::size_t index = 0; index < rim.size(); ++index) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(index) / circleSegments;
        rim[index] = centre + Vec2{std::cos(angle), std::sin(angle)} * radius;
    }
    path(rim, stroke);
}

void Pen::box(const Box& area, const Stroke& stroke, double rounding) const {
    if (!sees(area)) return;
    const ImVec2 topLeft = project({area.min.x, area.max.y});
    const ImVec2 bottomRight = project({area.max.x, area.min.y});
    const auto corner = static_cast<float>(rounding * camera_->pixelsPerTile);
    list_->AddRectFilled(topLeft, bottomRight, packed(thinned(stroke.color, stroke.fill)), corner);
    list_->AddRect(topLeft, bottomRight, packed(stroke.color), corner, ImDrawFlags_None, scaled(stroke.width));
}

void Pen::dot(Vec2 at, Color color, float radius) const {
    if (sees({at, at})) list_->AddCircleFilled(project(at), scaled(radius), packed(color), 10);
}

void Pen::arrowhead(Vec2 from, Vec2 tip, Color color) const {
    if (!sees({tip, tip})) return;
    const Vec2 point = fromImGui(project(tip));
    const Vec2 back = normalized(fromImGui(project(from)) - point) * scaled(7);
    const Vec2 side = Vec2{-back.y, back.x} * 0.4;
    list_->AddTriangleFilled(toImGui(point), toImGui(point + back - side), toImGui(point + back + side), packed(color));
}

void Pen::label(Vec2 at, const std::string& words, Color color) const {
    if (!sees({at, at})) return;
    const Vec2 padding{scaled(4), 0};
    const Vec2 size = fromImGui(ImGui::CalcTextSize(words.c_str())) + padding * 2;
    const Vec2 foot = fromImGui(project(at));
    const Vec2 corner{std::round(foot.x - size.x / 2), std::round(foot.y - size.y)};
    Box tag{corner, corner + size};
    for (int level = 0;; ++level) {
        const auto other = std::ranges::find_if(tags_, [&](const Box& taken) { return taken.overlaps(tag); });
        if (other == tags_.end()) break;
        if (level == highestTag) return;
        tag = tag.moved({0, other->min.y - tag.max.y - 1});
    }
    tags_.push_back(tag);
    const double opacity = color.alpha / 255.0;
    list_->AddRectFilled(toImGui(tag.min), toImGui(tag.max), packed(thinned(ink::panel, 0.8 * opacity)), scaled(3));
    list_->AddText(toImGui(tag.min + padding), packed(color), words.c_str());
}

} // namespace ledgehound
