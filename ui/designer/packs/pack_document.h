#pragma once

#include "design/pack_draft.h"
#include "shell/file_saver.h"
#include "store/autosave.h"

namespace linkleap {

/// The pack being built, and its file. It comes back at the next start, saved or not, so quitting asks
/// nothing. Questions and problems are shown on `owner`.
class PackDocument : public QObject {
    Q_OBJECT

public:
    explicit PackDocument(QWidget* owner);

    const PackDraft& draft() const { return draft_; }
    const Pack& pack() const { return draft_.pack; }
    void edit(const std::function<void(PackDraft&)>& change);
    /// Asks first, if that would lose changes. `path` may be empty.
    bool replace(Pack pack, const QString& path);
    /// False if the user gave no name.
    bool save();
    bool prepareToClose() { return saver_.finish(); }

signals:
    void saved(const QString& path);

private:
    bool mayDropChanges();
    void keep();

    QWidget* owner_;
    PackDraft draft_;
    QString path_;
    /// Counted, because an edit may come while an earlier state is being written.
    int edits_ = 0;
    int editsSaved_ = 0;
    Autosave autosave_;
    FileSaver saver_;
};

} // namespace linkleap
