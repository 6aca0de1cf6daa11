#include "knight/scene/scene_document.h"

#include "formats/text/knight_text.h"

namespace linkleap {

/// Doing and undoing are the same: it swaps what it holds with what the document holds.
class SceneDocument::Step : public QUndoCommand {
public:
    /// `file` is null for an edit, and set when another scene takes this one's place.
    Step(SceneDocument& document, Snapshot scene, std::shared_ptr<File> file, const QString& what)
        : QUndoCommand(what), document_(document), scene_(std::move(scene)), file_(std::move(file)) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(document_.committed_, scene_);
        if (file_) {
            std::swap(document_.file_, file_);
        }
        document_.show(document_.committed_);
        if (file_) {
            emit document_.replaced();
        }
        emit document_.settled();
    }

private:
    SceneDocument& document_;
    Snapshot scene_;
    std::shared_ptr<File> file_;
};

SceneDocument::SceneDocument() : committed_(std::make_shared<Scene>(Scene::opening())), shown_(committed_) {
    constexpr int mostSteps = 2000; // each holds a whole scene
    history_.setUndoLimit(mostSteps);
}

void SceneDocument::show(Snapshot scene) {
    if (const Snapshot before = std::exchange(shown_, std::move(scene)); *before != *shown_) {
        emit changed(*before);
    }
}

bool SceneDocument::edit(const Scene& next, const QString& what) {
    if (const auto fault = preview(next)) {
        refuse(describe(*fault, next));
        return false;
    }
    commit(what);
    return true;
}

void SceneDocument::placeStart(Point square) {
    edit(scene().with(&Scene::start, square), tr("Move Start"));
}

void SceneDocument::placeTarget(Point square) {
    edit(scene().with(&Scene::target, square), tr("Move Target"));
}

void SceneDocument::toggleBlock(Point square, bool targetGivesWay) {
    edit(scene().withBlockToggled(square, targetGivesWay),
         scene().blocked.contains(square) ? tr("Clear Squares") : tr("Block Squares"));
}

std::optional<SceneFault> SceneDocument::preview(Scene next) {
    next = std::move(next).following(*committed_);
    const auto fault = next.fault();
    if (!fault) {
        show(std::make_shared<Scene>(std::move(next)));
    }
    return fault;
}

void SceneDocument::commit(const QString& what) {
    if (*shown_ != *committed_) {
        history_.push(new Step(*this, shown_, nullptr, what));
    }
}

void SceneDocument::replace(Scene next, const QString& path, const QString& what) {
    const Snapshot opened = std::make_shared<Scene>(std::move(next));
    history_.push(new Step(*this, opened, std::make_shared<File>(File{path, opened}), what));
}

void SceneDocument::resume(Scene scene) {
    replace(std::move(scene), {}, {});
    history_.clear();
}

std::function<void()> SceneDocument::beginSaving(const QString& path) {
    return [this, file = file_, written = File{path, shown_}] {
        *file = written;
        emit saved();
    };
}

bool SceneDocument::differsFromFile() const {
    return !path().isEmpty() && *file_->content != *shown_;
}

} // namespace linkleap
