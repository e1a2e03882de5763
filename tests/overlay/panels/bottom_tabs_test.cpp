#include "support/temp_dir.hpp"

#include <ledgehound/io/save/preferences.hpp>
#include <ledgehound/overlay/panels/bottom_tabs.hpp>

#include <gmock/gmock.h>

namespace ledgehound::bottom_tabs_test {
namespace {

TEST(BottomTabs, TheStoredNameTimingOpensTheProfiler) {
    TempFolder folder;
    BottomTab tab = BottomTab::Inspector;
    FieldTable table;
    table.add("shelf", tab, {});
    Diagnostics diagnostics;
    loadPreferences(folder.write("overlay.toml", "format = 1\nshelf = \"Timing\"\n"), table, diagnostics);
    EXPECT_TRUE(diagnostics.all().empty());
    EXPECT_EQ(tabLabel(tab), "Profiler");
}

} // namespace
} // namespace ledgehound::bottom_tabs_test
