#include <ledgehound/overlay/attack/attack_timeline.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr Color frameStripColor = Color::fromHex(0x1c222e);
constexpr Color frameBarTextColor = Color::fromHex(0x10131a);
constexpr Tick minShownFrames = 40;

Color trackColor(std::string_view key) {
    if (key == "hitbox") return attackPhaseColor(AbilityPhase::Active);
    if (key == "emit") return Color::fromHex(0xffa35c);
    if (key == "move") return Color::fromHex(0x3fe0c5);
    return key == "modifier" ? Color::fromHex(0xd9a3ff) : Color::fromHex(0xb4bfd4);
}

TickSpan framesOfPhase(AbilityPhase phase, const AttackPreview& preview) {
    const auto index = static_cast<std::size_t>(phase);
    return {preview.phaseStarts[index], preview.phaseStarts[index + 1]};
}

bool isMouseNear(double x) { return std::abs(ImGui::GetMousePos().x - x) < em(0.35F); }

} // namespace

struct AttackTimeline::Strip {
    Box area;
    double frameWidth = 1;

    double xOf(Tick frame) const { return std::round(area.min.x + frame * frameWidth); }
    Box boxOf(TickSpan frames) const {
        return {{xOf(frames.from), area.min.y}, {std::max(xOf(frames.until), xOf(frames.from) + 1), area.max.y}};
    }
    static void fill(const Box& box, Color color) {
        ImGui::GetWindowDrawList()->AddRectFilled(toImGui(box.min), toImGui(box.max), toImColor(color));
    }
    /// The first that fits.
    static void drawCaption(const Box& box, std::initializer_list<std::string> captions, Color color) {
        for (const std::string& words : captions)
            if (ImGui::CalcTextSize(words.c_str()).x + em(0.3F) <= box.size().x)
                return ImGui::GetWindowDrawList()->AddText(
                    toImGui({box.min.x + em(0.2F), std::floor(box.centre().y - em(0.5F))}), toImColor(color),
                    words.c_str());
    }
};

AttackTimeline::Strip AttackTimeline::addStrip(const char* id) const {
    ImGui::SameLine();
    ImGui::SetCursorScreenPos({static_cast<float>(left_), ImGui::GetCursorScreenPos().y});
    ImGui::InvisibleButton(id, {std::max(1.0F, ImGui::GetContentRegionAvail().x), std::round(em(1.15F))});
    return {{fromImGui(ImGui::GetItemRectMin()), fromImGui(ImGui::GetItemRectMax())}, frameWidth_};
}

void AttackTimeline::drawRuler(const EditorContext& context, const AttackPreview& preview) const {
    const Tick shown = context.isOnStage(StagePreview::Subject::Attack) ? preview.frameAt(context.preview->now()) : -1;
    drawUiText(shown >= 0 && shown < preview.frameCount() ? fmt::format("frame {}", shown + 1) : "frame",
               ui_colors::dim);
    drawLastWidgetTooltip("Drag along the ruler to scrub. A diamond marks where the dummy is hit.");
    const Strip ruler = addStrip("ruler");
    if (const auto frame = static_cast<Tick>((ImGui::GetMousePos().x - left_) / frameWidth_);
        ImGui::IsItemActive() && context.isOnStage(StagePreview::Subject::Attack) &&
        (frame != shown || !context.preview->session().paused()))
        context.preview->seek(preview.shownTickOf(std::max(frame, 0)));

    constexpr std::array<Tick, 7> steps{1, 5, 10, 20, 60, 120, 600};
    const Tick step =
        *std::find_if(steps.begin(), steps.end() - 1, [&](Tick frames) { return frames * frameWidth_ >= em(2); });
    for (Tick frame = step - 1; ruler.xOf(frame) < ruler.area.max.x; frame += step) {
        Strip::fill(ruler.boxOf({frame, frame}), withScaledAlpha(ui_colors::dim, 0.6));
        Strip::drawCaption(ruler.boxOf({frame, frame + step}), {fmt::to_string(frame + 1)}, ui_colors::dim);
    }
    if (preview.contactFrame)
        ImGui::GetWindowDrawList()->AddNgonFilled(
            toImGui({ruler.boxOf({*preview.contactFrame, *preview.contactFrame + 1}).centre().x, ruler.area.max.y}),
            em(0.3F), toImColor(preview.wasBlocked ? ui_colors::accent : ui_colors::error), 4);
}

void AttackTimeline::offerDrag(const EditorContext& context, AttackEditSession& attack, Grip grip, std::size_t index) {
    ImGui::SetMouseCursor(grip == Grip::WholeTrack ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_ResizeEW);
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
    drag_ = {grip, index, ImGui::GetMousePos().x};
    attack.beginEdit(context.session);
}

void AttackTimeline::drawPhases(const EditorContext& context, AttackEditSession& attack) {
    drawUiText("phases", ui_colors::dim);
    drawLastWidgetTooltip("Their lengths, in frames of 1/60 s. Drag one to change its length.");
    const Strip strip = addStrip("phases");
    std::optional<AbilityPhase> pointed;
    for (const AbilityPhase phase : abilityPhases) {
        const TickSpan frames = framesOfPhase(phase, *attack.preview());
        const Box bar = strip.boxOf(frames);
        const Tick count = frames.until - frames.from;
        Strip::fill(bar, attackPhaseColor(phase));
        Strip::fill({{bar.max.x - 2, bar.min.y}, bar.max}, frameBarTextColor);
        Strip::drawCaption(bar, {fmt::format("{} {}", nameOf(phase), count), fmt::to_string(count)}, frameBarTextColor);
        if (!pointed && ImGui::GetMousePos().x < bar.max.x + em(0.35F)) pointed = phase;
    }
    if (!pointed || !ImGui::IsItemHovered() || drag_) return;
    offerDrag(context, attack, Grip::PhaseEnd, static_cast<std::size_t>(*pointed));
    if (!drag_) return;
    clickedRow_.reset();
    context.selectEnemy(attack.enemy()->id, "ability." + attack.editor().ability().id);
}

bool AttackTimeline::drawTrack(const EditorContext& context, AttackEditSession& attack, std::size_t row) {
    const TrackRow track = attack.rows()[row];
    const AttackPreview::TrackRun& run = attack.preview()->tracks[row];
    const bool isSelected = findSelectedRow(context.selection, attack) == row;
    ImGui::PushID(static_cast<int>(row));
    ImGui::BeginGroup();
    drawUiText(fmt::format("{} {}", track.key, track.index + 1), isSelected           ? ui_colors::accent
                                                                 : track.isWrittenOut ? ui_colors::text
                                                                                      : ui_colors::dim);
    if (!track.isWrittenOut)
        drawLastWidgetTooltip("The ability's short keys stand for this track. Moving it writes the tracks out.");
    const Strip strip = addStrip("track");
    const Box bar = strip.boxOf(run.frames);
    const bool hasRun = run.frames.until > run.frames.from;
    if (const double x = ImGui::GetMousePos().x; hasRun && ImGui::IsItemHovered() && !drag_) {
        const bool isWide = bar.size().x > em(1.2F);
        if (isMouseNear(bar.max.x) && (isWide || x >= bar.max.x))
            offerDrag(context, attack, Grip::TrackEnd, row);
        else if (isMouseNear(bar.min.x) && (isWide || x < bar.min.x))
            offerDrag(context, attack, Grip::TrackStart, row);
        else if (bar.xs().contains(x))
            offerDrag(context, attack, Grip::WholeTrack, row);
    }
    ImGui::EndGroup();
    const bool asksForMenu = ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
    if (ImGui::IsItemClicked() || asksForMenu) selectRow(context, attack.editor(), track);
    ImGui::PopID();

    Strip::fill(strip.area, frameStripColor);
    for (const AbilityPhase phase : abilityPhases)
        Strip::fill(strip.boxOf(framesOfPhase(phase, *attack.preview())),
                    withScaledAlpha(attackPhaseColor(phase), 0.1));
    if (!hasRun) {
        Strip::drawCaption(strip.area, {"It does not run against this dummy."}, ui_colors::dim);
        return asksForMenu;
    }
    if (isSelected) Strip::fill(bar.expanded(2), ui_colors::text);
    Strip::fill(bar, trackColor(track.key));
    for (const Tick frame : run.repeatFrames)
        if (frame > run.frames.from) Strip::fill(strip.boxOf({frame, frame}), frameBarTextColor);
    const std::string span = fmt::format("{}–{}", run.frames.from + 1, run.frames.until);
    const bool fitsInside = ImGui::CalcTextSize(span.c_str()).x + em(0.3F) <= bar.size().x;
    Strip::drawCaption(fitsInside ? bar : Box{{bar.max.x + 2, bar.min.y}, strip.area.max}, {span},
                       fitsInside ? frameBarTextColor : ui_colors::dim);
    return asksForMenu;
}

void AttackTimeline::updateDrag(const EditorContext& context, AttackEditSession& attack) {
    if (!drag_) return;
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        attack.endEdit(context.session);

        return drag_.reset();
    }
    if (!ImGui::IsMousePosValid() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.15F))) return;
    const auto frames = static_cast<Tick>(std::lround((ImGui::GetMousePos().x - drag_->startX) / frameWidth_));
    if (std::exchange(drag_->frames, frames) == frames) return;
    attack.applyEdit(context.session, [&](const AbilityEditor& editor, const AttackPreview& before) {
        if (drag_->grip == Grip::PhaseEnd) return editor.lengthenPhase(abilityPhases[drag_->index], frames, before);
        TickSpan span = before.tracks[drag_->index].frames;
        const Tick length = span.until - span.from;
        if (drag_->grip == Grip::TrackEnd)
            span.until = std::max(span.until + frames, span.from + 1);
        else
            span.from =
                std::clamp(span.from + frames, 0,
                           std::max(0, (drag_->grip == Grip::TrackStart ? span.until : before.frameCount()) - 1));
        if (drag_->grip == Grip::WholeTrack) span.until = span.from + length;
        const TrackRow row = editor.listRows()[drag_->index];
        editor.setTrackFrames(drag_->index, span, before);
        selectRow(context, editor,
                  {row.key, row.index,
                   row.isWrittenOut || span.from != before.tracks[drag_->index].frames.from ||
                       span.until != before.tracks[drag_->index].frames.until});
    });
}

std::optional<std::size_t> AttackTimeline::findSelectedRow(const EditorSelection& selection,
                                                           AttackEditSession& attack) const {
    for (std::size_t index = 0; index < attack.rows().size(); ++index)
        if (const TrackRow& row = attack.rows()[index];
            selection.selectedItem == attack.editor().pathOf(row) && (row.isWrittenOut || row == clickedRow_))
            return index;
    return std::nullopt;
}

void AttackTimeline::selectRow(const EditorContext& context, const AbilityEditor& editor, const TrackRow& row) {
    clickedRow_ = row;
    context.selectEnemy(editor.enemy.id, editor.pathOf(row));
}

bool AttackTimeline::draw(const EditorContext& context, AttackEditSession& attack) {
    const AttackPreview& preview = *attack.preview();
    const double top = ImGui::GetCursorScreenPos().y;
    if (!drag_) {
        constexpr double spareShare = 1.2;
        left_ = std::round(ImGui::GetCursorScreenPos().x + em(4.8F));
        frameWidth_ = std::max(1.0F, ImGui::GetContentRegionAvail().x - em(4.8F)) /
                      std::max<double>(minShownFrames, spareShare * preview.frameCount());
    }
    drawRuler(context, preview);
    drawPhases(context, attack);
    bool asksForMenu = false;
    for (std::size_t row = 0; row < attack.rows().size(); ++row) asksForMenu |= drawTrack(context, attack, row);
    if (const Tick frame =
            context.isOnStage(StagePreview::Subject::Attack) ? preview.frameAt(context.preview->now()) : -1;
        frame >= 0) {
        const Strip all{{{left_, top}, {left_, ImGui::GetCursorScreenPos().y}}, frameWidth_};
        Strip::fill(all.boxOf({frame, frame + 1}), withScaledAlpha(ui_colors::text, 0.3));
        Strip::fill(all.boxOf({frame, frame}), ui_colors::text);
    }
    updateDrag(context, attack);
    return asksForMenu;
}

} // namespace ledgehound
