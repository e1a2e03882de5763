#pragma once

#include <ledgehound/core/random.hpp>
#include <ledgehound/events/event.hpp>
#include <ledgehound/view/screen.hpp>

namespace ledgehound {

/// The sparks of hits and the dust of jumps. They run on the game's ticks, so they pause and slow down with it.
class Sparks {
public:
    void observe(const Event& event);
    void step();
    void draw(const Screen& screen, double blend) const;

private:
    struct Spray {
        int count = 0;
        double speed = 0;
        double size = 0;
        Tick lifetime = 0;
        Color color;
    };
    struct Spark {
        Vec2 position;
        Vec2 velocity;
        Spray spray;
        Tick age = 0;
    };

    /// Throws them at most `spread` degrees to each side of `direction`.
    void emit(const Spray& spray, Vec2 at, Vec2 direction, double spread);

    std::vector<Spark> sparks_;
    Random random_;
};

} // namespace ledgehound
