#pragma once

#include <ledgehound/io/assets/asset_locator.hpp>
#include <ledgehound/io/data_files.hpp>
#include <ledgehound/view/gfx/bitmap.hpp>

#include <map>
#include <set>

namespace ledgehound {

/// The sprite sheets of the game and of the data's folders, for the pickers. Each is read when it is first needed.
class SheetPreviews {
public:
    /// Finds the files afresh, and returns their names.
    std::vector<std::string> listSheets(const DataOptions& options);
    /// The PREFIX of each of a listed sheet's tags, such as PREFIX_windup.
    const std::set<std::string>& getClipNames(const std::string& sheet) { return read(sheet).clipNames; }
    /// Takes up a square at the cursor. It reads at most one sheet in a frame.
    void drawThumbnail(const std::string& sheet, float side);

private:
    struct Preview {
        Bitmap thumbnail;
        std::set<std::string> clipNames;
    };

    const Preview& read(const std::string& name);

    AssetLocator assets_;
    std::map<std::string, Preview> previews_;
    int lastReadFrame_ = -1;
};

} // namespace ledgehound
