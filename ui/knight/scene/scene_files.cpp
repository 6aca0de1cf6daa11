#include "knight/scene/scene_files.h"

#include "formats/own/scene_file.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace linkleap {

SceneFiles::SceneFiles(SceneDocument& document, QWidget* owner)
    : document_(document), autosave_(u"linkscene"_s),
      saver_(owner, tr("The file could not be saved. Your scene is still here.")) {
    autosave_.restore([this](const QByteArray& content) { document_.resume(readScene(content)); });
    connect(&document, &SceneDocument::settled, this,
            [this] { autosave_.store([scene = document_.snapshot()] { return writeScene(*scene); }); });
}

QString SceneFiles::askWhere(const QString& caption, const QString& kind, const QString& suffix) {
    const QFileInfo current(document_.path());
    const bool named = !document_.path().isEmpty();
    return saver_.askWhere({.caption = caption,
                            .filter = u"%1 (*.%2)"_s.arg(kind, suffix),
                            .suffix = suffix,
                            .folder = named ? current.path() : QString(),
                            .name = named ? current.completeBaseName() : tr("scene")});
}

void SceneFiles::save() {
    if (document_.path().isEmpty()) {
        saveAs();
    } else {
        saveTo(document_.path());
    }
}

void SceneFiles::saveAs() {
    if (const QString path = askWhere(tr("Save Scene"), tr("Knight scenes"), u"linkscene"_s);
        !path.isEmpty()) {
        saveTo(path);
    }
}

void SceneFiles::saveTo(const QString& path) {
    saver_.save(
        path, [scene = document_.snapshot()] { return writeScene(*scene); },
        [this, path, markSaved = document_.beginSaving(path)] {
            markSaved();
            emit saved(path);
        });
}

void SceneFiles::exportFigure(SceneFigure figure, SceneFigure::Format format, int width) {
    const auto [kind, suffix] = format == SceneFigure::Format::Png ? std::pair(tr("PNG pictures"), u"png"_s)
                                : format == SceneFigure::Format::Svg
                                    ? std::pair(tr("SVG drawings"), u"svg"_s)
                                    : std::pair(tr("PDF documents"), u"pdf"_s);
    if (const QString path = askWhere(tr("Export Figure"), kind, suffix); !path.isEmpty()) {
        saver_.save(
            path, [figure = std::move(figure), format, width] { return figure.toFile(format, width); },
            [this, path] { emit exported(path); });
    }
}

void SceneFiles::copyScene() {
    QGuiApplication::clipboard()->setText(QString::fromUtf8(writeScene(document_.scene())));
}

} // namespace linkleap
