#include "shell/file_saver.h"

#include "formats/text/files.h"
#include "shell/mode.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// The keyboard goes back to a dialog's parent, and would be lost to one that another dialog blocks.
QWidget* topmostOver(QWidget* owner) {
    QWidget* modal = QApplication::activeModalWidget();
    return modal != nullptr ? modal : owner;
}

} // namespace

FileSaver::FileSaver(QWidget* owner, QString failure) : owner_(owner), failure_(std::move(failure)) {}

QString FileSaver::fileNameFor(const QString& title) {
    static const QRegularExpression start(u"^.{0,60}"_s); // by character, so no emoji is cut in half
    static const QRegularExpression unsafe(uR"(^[\\/:*?"<>|\s.]+|[\\/:*?"<>|\s]+)"_s);
    return start.match(title).captured().replace(unsafe, u" "_s).trimmed();
}

// The dialog is not told the suffix. GNOME's would check the name as typed, and Qt would then add the suffix
// and overwrite another file unasked.
QString FileSaver::askWhere(const Prompt& prompt) {
    QFileDialog dialog(topmostOver(owner_), prompt.caption, prompt.folder, prompt.filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    if (const QString name = fileNameFor(prompt.name); !name.isEmpty()) {
        dialog.selectFile(name + u'.' + prompt.suffix);
    }
    const QString patterns = prompt.filter.section(u'(', -1).chopped(1);
    while (dialog.exec() == QDialog::Accepted) {
        QString typed = dialog.selectedFiles().value(0);
        if (typed.isEmpty() || QDir::match(patterns, QFileInfo(typed).fileName())) {
            return typed;
        }
        if (QString path = typed + (typed.endsWith(u'.') ? u""_s : u"."_s) + prompt.suffix;
            mayReplace(path)) {
            return path;
        }
    }
    return {};
}

bool FileSaver::mayReplace(const QString& path) {
    if (!QFileInfo::exists(path)) {
        return true;
    }
    QMessageBox box(QMessageBox::Warning, tr("Replace File"),
                    tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
                    QMessageBox::Yes | QMessageBox::Cancel, topmostOver(owner_));
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(tr("Replace"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

void FileSaver::save(const QString& path, std::function<QByteArray()> content, std::function<void()> saved) {
    writer_.start([this, path, content = std::move(content), saved = std::move(saved)] {
        std::optional<QString> cause;
        try {
            cause = writeFile(path, content());
        } catch (const std::exception& error) {
            cause = causeOf(error);
        }
        return [this, path, cause, saved] {
            if (cause) {
                ++failures_;
                showProblem(owner_, failure_, QDir::toNativeSeparators(path) + u": "_s + *cause);
            } else if (saved) {
                saved();
            }
        };
    });
}

bool FileSaver::finish() {
    const int before = failures_;
    writer_.finish();
    return failures_ == before;
}

} // namespace linkleap
