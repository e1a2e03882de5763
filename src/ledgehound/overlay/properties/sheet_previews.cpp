#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/overlay/properties/sheet_previews.hpp>
#include <ledgehound/overlay/theme.hpp>
#include <ledgehound/sim/actors/anim_state.hpp>
#include <ledgehound/view/actors/sprites/sprite_sheet.hpp>

namespace ledgehound {
std::vector<std::string> SheetPreviews::listSheets(const DataOptions& options) {
    std::vector<std::filesystem::path> folders{builtInAssetsFolder()};
    for (const std::filesystem::path& folder : options.folders) folders.push_back(folder / "assets");
    assets_ = AssetLocator{folders};
    previews_.clear();
    std::set<std::string> sheets;
    Diagnostics ignored;
    for (const std::filesystem::path& folder : folders)
        for (const std::filesystem::path& file : listFolder(folder / "sprites", ignored))
            if (file.extension() == ".json") sheets.insert(file.stem().string());
    return {sheets.begin(), sheets.end()};
}

const SheetPreviews::Preview& SheetPreviews::read(const std::string& name) {
    const auto [entry, isNew] = previews_.try_emplace(name);
    Preview& preview = entry->second;
    const auto file = isNew ? assets_.find("sprites/" + name + ".json") : std::nullopt;
    const auto sheet = file ? readSpriteSheet(*file, assets_) : std::nullopt;
    if (!sheet) return preview;
    preview.thumbnail = sheet->composeFrame(sheet->frames[sheet->clip("idle")->steps.front().frame]);
    for (const auto& [tag, clip] : sheet->clips)
        for (const AnimId phase : {AnimId::Windup, AnimId::Attack, AnimId::Recovery})
            if (const std::string suffix = '_' + std::string{nameOf(phase)}; tag.ends_with(suffix))
                preview.clipNames.insert(tag.substr(0, tag.size() - suffix.size()));
    return preview;
}

// The overlay's software renderer has no texture but the font's, so each point is a rectangle.
void SheetPreviews::drawThumbnail(const std::string& sheet, float side) {
    constexpr int mostPoints = 40;
    const Vec2 corner = fromImGui(ImGui::GetCursorScreenPos());
    ImGui::Dummy({side, side});
    if (!ImGui::IsItemVisible()) return;
    if (!previews_.contains(sheet) && std::exchange(lastReadFrame_, ImGui::GetFrameCount()) == ImGui::GetFrameCount())
        return;
    const Bitmap& image = read(sheet).thumbnail;
    const int longest = std::max(image.width, image.height);
    const int points = std::min(static_cast<int>(side), mostPoints);
    for (int y = 0; y < points; ++y)
        for (int x = 0; x < points; ++x) {
            const int column = x * longest / points - (longest - image.width) / 2;
            const int row = y * longest / points - (longest - image.height);
            if (column < 0 || column >= image.width || row < 0) continue;
            const Box cell{corner + Vec2{1.0 * x, 1.0 * y} * side / points,
                           corner + Vec2{x + 1.0, y + 1.0} * side / points};
            const Color color = pixelToColor(image.pixels[static_cast<std::size_t>(row * image.width + column)]);
            ImGui::GetWindowDrawList()->AddRectFilled(toImGui(cell.min), toImGui(cell.max), toImColor(color));
        }
}

} // namespace ledgehound
