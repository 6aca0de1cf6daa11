#include "knight/scene_files.h"

#include "formats/files.h"
#include "formats/scene_file.h"
#include "knight/knight_canvas.h"
#include "shell/mode.h"

#include <QFileDialog>

using namespace Qt::StringLiterals;

namespace linkleap {

SceneFiles::SceneFiles(SceneDocument& document, QWidget* owner)
    : document_(document), owner_(owner), autosave_(u"linkscene"_s, owner) {
    autosave_.restore([this](const QByteArray& content) { document_.resume(readScene(content)); });
    connect(&document, &SceneDocument::settled, this,
            [this] { autosave_.store([scene = document_.snapshot()] { return writeScene(*scene); }); });
}

void SceneFiles::askForPath(const QString& caption, const QString& kind, const QString& suffix,
                            const std::function<void(const QString&)>& chosen) {
    const QFileInfo current(document_.path());
    const bool named = !document_.path().isEmpty();
    auto* dialog = new QFileDialog(owner_, caption, named ? current.path() : QString(),
                                   u"%1 (*.%2)"_s.arg(kind, suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile((named ? current.completeBaseName() : tr("scene")) + u'.' + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, chosen);
    dialog->open();
}

bool SceneFiles::write(const QString& path, const QByteArray& content) {
    const auto failure = writeFile(path, content);
    if (failure) {
        showProblem(owner_, tr("The file could not be saved. Your scene is still here."),
                    QDir::toNativeSeparators(path) + u": "_s + *failure);
    }
    return !failure;
}

void SceneFiles::save() {
    if (document_.path().isEmpty()) {
        saveAs();
    } else {
        saveTo(document_.path());
    }
}

void SceneFiles::saveAs() {
    askForPath(tr("Save Scene"), tr("Knight scenes"), u"linkscene"_s,
               [this](const QString& path) { saveTo(path); });
}

bool SceneFiles::saveTo(const QString& path) {
    if (!write(path, writeScene(document_.scene()))) {
        return false;
    }
    document_.markSaved(path);
    emit saved(path);
    return true;
}

void SceneFiles::exportView(KnightCanvas& canvas, const QString& suffix) {
    const bool svg = suffix == u"svg";
    askForPath(
        tr("Export the View"), svg ? tr("SVG drawings") : tr("PNG pictures"), suffix,
        [this, &canvas, svg](const QString& path) { write(path, svg ? canvas.toSvg() : canvas.toPng()); });
}

} // namespace linkleap
