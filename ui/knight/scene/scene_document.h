#pragma once

#include "knight/scene.h"

#include <QUndoStack>

#include <functional>
#include <memory>

namespace linkleap {

/// The scene on show, with its undo history and its file. It never holds a scene with a fault.
class SceneDocument : public QObject {
    Q_OBJECT

public:
    /// An edit makes a new one, so workers and the history can share it.
    using Snapshot = std::shared_ptr<const Scene>;

    SceneDocument();

    const Scene& scene() const { return *shown_; }
    const Snapshot& snapshot() const { return shown_; }
    /// The scene without the edit that is being previewed.
    const Scene& committed() const { return *committed_; }
    QUndoStack& history() { return history_; }

    /// One step of the history, named `what`. A scene with a fault is refused, and nothing changes.
    bool edit(const Scene& next, const QString& what);
    void placeStart(Point square);
    void placeTarget(Point square);
    /// A target that gives way moves to the start when its square is blocked.
    void toggleBlock(Point square, bool targetGivesWay = false);
    void clearBlocks() { edit(scene().with(&Scene::blocked, {}), tr("Clear Squares")); }
    void useChessboard() { edit(scene().withBoard(chessboardSize), tr("Change Board")); }

    /// A drag or a typed word shows as it goes, and is one step when committed.
    std::optional<SceneFault> preview(Scene next);
    void commit(const QString& what);
    void cancelPreview() { show(committed_); }

    /// Puts another scene in this one's place, as a step that can be undone. `path` may be empty.
    void replace(Scene next, const QString& path, const QString& what);
    /// Starts the history afresh.
    void resume(Scene scene);

    const QString& path() const { return file_->path; }
    /// Gives the function to call once the present scene has been written to `path`. An edit made meanwhile
    /// stays unsaved, and a scene opened meanwhile keeps its own file.
    std::function<void()> beginSaving(const QString& path);
    bool differsFromFile() const;

    void refuse(const QString& cause) { emit refused(cause); }

signals:
    void changed(const linkleap::Scene& before);
    /// An edit was committed, undone or redone.
    void settled();
    void saved();
    /// Another scene has taken this one's place, or come back.
    void replaced();
    void refused(const QString& cause);

private:
    class Step;
    struct File {
        /// Empty until the scene is saved.
        QString path;
        /// What was last read from it or written to it.
        Snapshot content;
    };

    void show(Snapshot scene);

    Snapshot committed_;
    Snapshot shown_;
    std::shared_ptr<File> file_ = std::make_shared<File>();
    QUndoStack history_;
};

} // namespace linkleap
