#pragma once

#include "knight/scene_document.h"
#include "shell/autosave.h"
#include "shell/file_saver.h"

namespace linkleap {

class KnightCanvas;

/// Everything that knight mode writes: the scene's file, its autosave, and pictures of the view.
class SceneFiles : public QObject {
    Q_OBJECT

public:
    /// Resumes the last scene into `document`. Dialogs and problems are shown on `owner`.
    SceneFiles(SceneDocument& document, QWidget* owner);

    void save();
    void saveAs();
    void exportPng(KnightCanvas& canvas);
    void exportSvg(KnightCanvas& canvas);
    /// Waits for all that is being written. False if a file that the user named could not be.
    bool finish();

signals:
    void saved(const QString& path);

private:
    /// Empty if the user cancels.
    QString askWhere(const QString& caption, const QString& kind, const QString& suffix);
    void saveTo(const QString& path);

    SceneDocument& document_;
    Autosave autosave_;
    FileSaver saver_;
};

} // namespace linkleap
