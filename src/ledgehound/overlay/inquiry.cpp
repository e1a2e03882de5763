#include <ledgehound/overlay/inquiry.hpp>

namespace ledgehound {

void Inquiry::ask(const Simulation& simulation, KindId kind, Vec2 from, Vec2 to) {
    const auto mesh = simulation.atlas().mesh(simulation.content().kind(kind).profile);
    const auto start = mesh->map().below(from);
    const auto goal = mesh->map().below(to);
    const Question question{mesh, simulation.content().data().enemy(kind).id,
                            start ? mesh->graph().islandOf(start->surface) : -1, goal ? goal->surface : SurfaceId{},
                            goal ? Vec2{} : to};
    if (question != question_) {
        question_ = question;
        diagnosis_.reset();
        stop_.request_stop();
    }
    if (search_.valid() && search_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        Diagnosis found = search_.get();
        if (!stop_.stop_requested()) diagnosis_ = std::move(found);
    }

    auto found = findRoute(*mesh, from, to);
    Route* const route = std::get_if<Route>(&found);
    path_ = route ? trace(*mesh, *route) : std::vector<Vec2>{};
    route_ = route ? std::optional{std::move(*route)} : std::nullopt;
    if (route_ || diagnosis_ || search_.valid()) return;

    stop_ = {};
    search_ = std::async(std::launch::async, [=, content = simulation.content(),
                                              closed = simulation.state().closedDoors, stop = stop_.get_token()] {
        return whyNot({content.room(), closed, content.data().enemy(kind), content.data().game, from, to}, *mesh, stop);
    });
}

bool Inquiry::canApply() const {
    return diagnosis_ && diagnosis_->obstacle == Obstacle::Curable &&
           std::ranges::all_of(diagnosis_->changes,
                               [](const Change& change) { return change.tunes() || change.door.valid(); });
}

void Inquiry::apply(Bench& bench) const {
    if (!diagnosis_) return;
    if (const KindId kind = bench.draft().findEnemy(question_.enemy); kind.valid())
        applyTo(bench.draft().enemies[kind.index()], diagnosis_->changes);
    for (const Change& change : diagnosis_->changes)
        if (change.door.valid()) bench.apply(SetDoor{change.door, change.remedy == Remedy::OpenDoor});
}

} // namespace ledgehound
