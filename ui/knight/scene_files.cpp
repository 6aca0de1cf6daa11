#include "knight/scene_files.h"

#include "formats/scene_file.h"
#include "knight/knight_canvas.h"

#include <QBuffer>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace linkleap {

SceneFiles::SceneFiles(SceneDocument& document, QWidget* owner)
    : document_(document), autosave_(u"linkscene"_s, owner),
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

void SceneFiles::exportPng(KnightCanvas& canvas) {
    if (const QString path = askWhere(tr("Export the View"), tr("PNG pictures"), u"png"_s); !path.isEmpty()) {
        saver_.save(path, [image = canvas.toImage()] {
            QBuffer file;
            image.save(&file, "PNG");
            return file.data();
        });
    }
}

// Painting a drawing is what encodes it, and the canvas can be painted only on the GUI thread.
void SceneFiles::exportSvg(KnightCanvas& canvas) {
    if (const QString path = askWhere(tr("Export the View"), tr("SVG drawings"), u"svg"_s); !path.isEmpty()) {
        saver_.save(path, [drawing = canvas.toSvg()] { return drawing; });
    }
}

bool SceneFiles::finish() {
    autosave_.waitForWrites();
    return saver_.finish();
}

} // namespace linkleap
