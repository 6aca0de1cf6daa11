#pragma once

#include "knight/figure/figure.h"
#include "knight/scene/scene_document.h"
#include "shell/file_saver.h"
#include "store/autosave.h"

namespace linkleap {

/// Everything that knight mode writes: the scene's file, its autosave, figures and the clipboard.
class SceneFiles : public QObject {
    Q_OBJECT

public:
    /// Resumes the last scene into `document`. Dialogs and problems are shown on `owner`.
    SceneFiles(SceneDocument& document, QWidget* owner);

    void save();
    void saveAs();
    /// Asks where, and then encodes and writes it in the background.
    void exportFigure(SceneFigure figure, SceneFigure::Format format, int width);
    /// To the clipboard, as the text of a scene's file.
    void copyScene();
    /// Waits for the files that the user named. False if one could not be written.
    bool finish() { return saver_.finish(); }

signals:
    void saved(const QString& path);
    void exported(const QString& path);

private:
    /// Empty if the user cancels.
    QString askWhere(const QString& caption, const QString& kind, const QString& suffix);
    void saveTo(const QString& path);

    SceneDocument& document_;
    Autosave autosave_;
    FileSaver saver_;
};

} // namespace linkleap
