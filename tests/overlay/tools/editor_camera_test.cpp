#include <ledgehound/overlay/tools/editor_camera.hpp>

#include <gmock/gmock.h>

namespace ledgehound::editor_camera_test {
namespace {

TEST(EditorCamera, ZoomKeepsThePlaceUnderThePointerAndFitShowsAll) {
    const Camera followed{{10, 5}, 40, {{0, 30}, {840, 500}}};
    const Vec2 anchor{14, 7};
    EditorCamera editorCamera;
    for (const int notches : {1, 3, -9, -30, 1}) {
        editorCamera.zoom(editorCamera.applyTo(followed), anchor, notches);
        EXPECT_LT(distance(editorCamera.applyTo(followed).toScreen(anchor), followed.toScreen(anchor)), 1.5);
    }
    EXPECT_EQ(editorCamera.applyTo(followed).pixelsPerTile, 2);
    editorCamera.fitRoom(followed, {400, 100});
    EXPECT_TRUE(editorCamera.applyTo(followed).visibleArea().contains(Box{{}, {400, 100}}));
    editorCamera.followGameCamera();
    EXPECT_EQ(editorCamera.applyTo(followed).centre, followed.centre);
}

} // namespace
} // namespace ledgehound::editor_camera_test
