#pragma once

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/editor/enemy_inheritance.hpp>
#include <ledgehound/sim/content.hpp>
#include <ledgehound/sim/history/content_version.hpp>

namespace ledgehound {

/// A committed value, in the syntax of --set.
struct CommittedValueEdit {
    std::string path;
    std::string value;

    bool operator==(const CommittedValueEdit&) const = default;
};

/// The data and the room as the user has typed them, valid or not, and the last valid content made from them.
class ContentDraft {
public:
    /// Whether enemies that extend an edited one take its new values.
    enum class InheritancePropagation : std::uint8_t { Propagate, DoNotPropagate };

    /// `version` must be a version of `content`.
    ContentDraft(const Content& content, ContentVersion version);

    /// Change anything, then call `commit`.
    Data& data() { return data_; }
    const Data& data() const { return data_; }
    RoomDef& room() { return room_; }
    /// The errors and warnings in `data`.
    std::span<const ValidationProblem> problems() const { return validationProblems_; }

    const Content& committed() const { return committedContent_; }
    const ContentVersion& version() const { return version_; }
    /// Increases whenever `committed` changes.
    int revision() const { return revision_; }

    /// Commits the room and each valid change of the data. Invalid values stay in the draft only. Returns the values
    /// that changed, except inherited ones.
    std::vector<CommittedValueEdit> commit(InheritancePropagation children);
    /// Replaces the draft's data and validates it, but does not commit it.
    void setData(const Data& data);
    void discardInvalidEdits() { setData(committedContent_.data()); }
    /// Replaces both the committed content and the draft.
    void replace(const Content& content);
    /// Like `replace`, but keeps invalid edits if the data is unchanged.
    void enterRoom(const Content& content);
    void setInheritance(const EnemyInheritance& inheritance) { inheritance_ = inheritance; }

private:
    void setCommittedContent(const Content& content);
    /// Copies accepted changes to the children, in the draft too.
    Data propagateAcceptedChanges(const Data& accepted, std::vector<DataChange> changes);
    void updateInheritanceOverrides(const Data& before, const Data& after);

    Data data_;
    RoomDef room_;
    std::vector<ValidationProblem> validationProblems_;
    Content committedContent_;
    ContentVersion version_;
    int revision_ = 0;
    EnemyInheritance inheritance_;
    /// The values that children override. A child keeps one even if its parent briefly has the same value.
    std::vector<DataChange> inheritanceOverrides_;
};

} // namespace ledgehound
