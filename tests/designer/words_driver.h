#pragma once

#include "design_window.h"
#include "designer/words/word_table.h"
#include "designer/words/words_dialog.h"

#include <QClipboard>
#include <QMimeData>
#include <QPainter>

namespace linkleap {

// Using Words and Pictures as a person does.

template <class Dialog>
Dialog& awaitDialog() {
    Dialog* dialog = nullptr;
    if (!eventually([&] { return (dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())); })) {
        qFatal("no dialog opened");
    }
    dialog->activateWindow();
    // A dialog counts as active as soon as its parent is, which is before it has the keyboard.
    [&] { EVENTUALLY_VERIFY(QApplication::activeWindow() == dialog); }();
    return *dialog;
}

inline WordsDialog& openWords(DesignWindow& design) {
    design.press(Qt::Key_L, Qt::ControlModifier);
    return awaitDialog<WordsDialog>();
}

inline void pasteList(DesignWindow& design, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    QTest::keyClick(design.mode.findChild<WordTable*>(), Qt::Key_V, Qt::ControlModifier);
    design.settle();
}

inline void makeBoard(DesignWindow& design) {
    design.click("makeBoard");
    design.settle();
}

inline void tick(DesignWindow& design, const char* box) {
    QTest::keyClick(&design.child<QWidget>(box), Qt::Key_Space);
}

inline void dropFile(DesignWindow& design, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const DragPlace middle = design.window.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(design.window.windowHandle(), &enter);
    QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(design.window.windowHandle(), &drop);
    design.settle();
}

inline QByteArray matchesOf(const Board& board) {
    QByteArrayList matches;
    for (const ListedPair& match : board.pairs()) {
        matches.append(QByteArray::fromStdString(match.at(0) + '=' + match.at(1)));
    }
    return matches.join(' ');
}

/// The table's filled rows, as "hot=cold up=".
inline QString rowsShown(const WordsDialog& dialog) {
    const QAbstractItemModel& table = *dialog.findChild<WordTable*>()->model();
    QStringList rows;
    for (int row = 0; row < table.rowCount(); ++row) {
        rows += table.index(row, 0).data().toString() + u'=' + table.index(row, 1).data().toString();
    }
    rows.removeAll(QStringLiteral("="));
    return rows.join(u' ');
}

/// Red on the left and blue on the right, with a note of where it was taken.
inline QImage redAndBlue() {
    QImage image(1200, 600, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QPainter(&image).fillRect(0, 0, 600, 600, Qt::red);
    image.setText(QStringLiteral("Place"), QStringLiteral("at home"));
    return image;
}

inline bool isRedAt(const QImage& image, int x, int y) {
    return qRed(image.pixel(x, y)) > 200 && qBlue(image.pixel(x, y)) < 50;
}

} // namespace linkleap
