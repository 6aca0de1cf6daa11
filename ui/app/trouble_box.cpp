#include "app/trouble_box.h"

#include "shell/style/widget_parts.h"
#include "store/store.h"

#include <QApplication>
#include <QPushButton>
#include <QWindow>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QWidget* frontWindowOf(QWidget* window) {
    QWidget* front = window;
    for (QDialog* dialog : window->findChildren<QDialog*>()) {
        front = dialog->isVisible() && !dialog->isMinimized() ? dialog : front;
    }
    return QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : front;
}

} // namespace

TroubleBox::TroubleBox(QWidget* window) : QObject(window), window_(window) {
    window->installEventFilter(this);
    connect(&Store::current(), &Store::troubled, this, &TroubleBox::showSoon);
}

bool TroubleBox::eventFilter(QObject* watched, QEvent* event) {
    if (watched == window_ && event->type() == QEvent::Show) {
        window_->windowHandle()->installEventFilter(this);
    } else if (event->type() == QEvent::Expose) {
        showSoon();
    }
    return false;
}

// Trouble is often met while a dialog is being built, and the box must come after that dialog.
void TroubleBox::showSoon() {
    QMetaObject::invokeMethod(this, &TroubleBox::show, Qt::QueuedConnection);
}

void TroubleBox::show() {
    if (box_ != nullptr || !window_->isVisible() || !window_->windowHandle()->isExposed()) {
        return;
    }
    const QStringList troubles = Store::current().takeTroubles();
    if (troubles.isEmpty()) {
        return;
    }
    box_ = new QMessageBox(QMessageBox::Warning, {}, troubles.join(u"\n\n"_s), QMessageBox::Ok,
                           frontWindowOf(window_));
    box_->setTextFormat(Qt::PlainText);
    connect(box_, &QObject::destroyed, this, &TroubleBox::showSoon);
    openOnce(box_);
}

bool TroubleBox::mayQuit() {
    const QStringList failures = Store::current().files().flush();
    if (failures.isEmpty()) {
        return true;
    }
    constexpr int mostListed = 6;
    QMessageBox box(
        QMessageBox::Warning, tr("Quit Without Saving"),
        tr("Some of your work could not be stored, and is lost if you quit. To keep it, cancel, and "
           "then mend the cause or save the work somewhere else.") +
            u"\n\n"_s + failures.mid(0, mostListed).join(u'\n'),
        QMessageBox::Discard | QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(tr("Quit Anyway"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Discard;
}

} // namespace linkleap
