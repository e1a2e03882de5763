#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/editor/live_fairness.hpp>
#include <ledgehound/io/data/value_override.hpp>

namespace ledgehound {

void LiveFairness::update(const EditorSession& session, const Question& question) {
    if (question.enemy != question_.enemy || question.attack != question_.attack) job_.clearResult();
    if (std::exchange(question_, question) != question) revisionAtStart_.reset();
    const bool isOutdated = revisionAtStart_ != session.revision();
    // A first pass is not cancelled, so that answers keep coming while a value is dragged.
    if (isOutdated && pass_ != Pass::First) job_.cancel();
    if (job_.poll()) isFinal_ = pass_ != Pass::First;
    isFinal_ &= !isOutdated;
    if (!job_.running() && (isOutdated || pass_ == Pass::First)) start(session, isOutdated ? Pass::First : Pass::Full);
}

void LiveFairness::start(const EditorSession& session, Pass pass) {
    const ArchetypeId kind = session.committedContent().data().findEnemy(question_.enemy);
    if (!kind.valid()) return;
    revisionAtStart_ = session.revision();
    pass_ = pass;
    FairnessOptions options{.humanReactionSeconds = question_.humanReactionSeconds,
                            .suggestsFixes = pass == Pass::Fixes};
    if (pass == Pass::First) options = options.forFirstAnswer();
    options.onlyAttack = question_.attack;
    job_.start([content = session.committedContent(), kind, options, inRoom = question_.inRoom](LabJob& job) {
        return analyzeFairness(content.data(), inRoom ? std::optional{content.room()} : std::nullopt, kind, options,
                               job);
    });
}

bool applyFairnessFix(EditorSession& session, const FairnessFix& fix) {
    const ValueOverride change{fix.path, fix.after};
    for (const TunableOwner owner : listTunableOwners(session.draft())) {
        const std::string name = nameOf(owner, session.draft());
        if (!change.appliesToOwner(name)) continue;
        SourceMap origins;
        Diagnostics diagnostics;
        change.apply(name, describe(owner, session.draft()), origins, diagnostics);
        session.commitUndoStep();
        return !diagnostics.failed();
    }
    return false;
}

} // namespace ledgehound
