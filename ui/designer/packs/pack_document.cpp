#include "designer/packs/pack_document.h"

#include "formats/own/pack_file.h"
#include "store/file_lists.h"
#include "store/level_id.h"

#include <QDir>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace linkleap {

PackDocument::PackDocument(QWidget* owner)
    : owner_(owner), autosave_(u"linkpack"_s),
      saver_(owner, tr("The file could not be saved. Your pack is still here.")) {
    autosave_.restore([this](const QByteArray& bytes) {
        draft_ = PackDraft(readPack(bytes), levelIdOf);
        ++edits_;
    });
}

void PackDocument::edit(const std::function<void(PackDraft&)>& change) {
    change(draft_);
    ++edits_;
    keep();
}

void PackDocument::keep() {
    if (pack().levels.empty()) {
        autosave_.discard();
    } else {
        autosave_.store([pack = draft_.pack] { return writePack(pack); });
    }
}

bool PackDocument::replace(Pack pack, const QString& path) {
    if (!mayDropChanges()) {
        return false;
    }
    edit([&](PackDraft& draft) { draft = PackDraft(std::move(pack), levelIdOf); });
    path_ = path;
    editsSaved_ = path.isEmpty() ? -1 : edits_;
    return true;
}

bool PackDocument::mayDropChanges() {
    saver_.finish();
    if (pack().levels.empty() || editsSaved_ == edits_) {
        return true;
    }
    const auto choice = QMessageBox::question(
        owner_, tr("Unsaved Changes"), tr("Save the pack that you were building?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save() && saver_.finish());
}

bool PackDocument::save() {
    const QFileInfo file(path_);
    QDir().mkpath(myBoardsFolder());
    const QString title = pack().title.empty() ? tr("Untitled pack") : QString::fromStdString(pack().title);
    const QString path = saver_.askWhere({tr("Save Pack"), tr("Linkleap packs (*.linkpack)"), u"linkpack"_s,
                                          path_.isEmpty() ? myBoardsFolder() : file.absolutePath(),
                                          path_.isEmpty() ? title : file.completeBaseName()});
    if (!path.isEmpty()) {
        saver_.save(
            path, [pack = draft_.finished()] { return writePack(pack); },
            [this, path, edits = edits_] {
                path_ = path;
                editsSaved_ = edits;
                emit saved(path);
            });
    }
    return !path.isEmpty();
}

} // namespace linkleap
