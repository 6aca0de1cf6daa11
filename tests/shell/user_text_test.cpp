#include "shell/style/eliding_label.h"
#include "shell/style/label.h"
#include "shell/style/user_text.h"
#include "support/gui_test.h"
#include "support/ink.h"
#include "support/suite.h"

#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QPicture>
#include <QPushButton>
#include <QTextDocumentFragment>

using namespace linkleap;
using namespace Qt::StringLiterals;

class UserTextTest : public GuiTest {
    Q_OBJECT

    static QFont largeFont() { return scaledFont(QFont(u"DejaVu Sans"_s), 3); }

private slots:
    void init() { startAfresh(); }

    void markupStaysText() {
        const QString name = u"<h1>A&B</h1>"_s;
        const std::unique_ptr<QLabel> label(makeLabel(name));
        QVERIFY(label->sizeHint().width() >= label->fontMetrics().horizontalAdvance(name) - 2);
        QCOMPARE(QTextDocumentFragment::fromHtml(literalToolTip(name)).toPlainText(), name);
        QVERIFY(QPushButton(literalButtonText(name)).shortcut().isEmpty());
    }

    void hebrewEndsOnTheLeftInEveryKindOfWidget() {
        for (const auto& [text, endsLeft] : {std::pair(hebrewExclamation, true), {u"nnnn!"_s, false}}) {
            const std::unique_ptr<QLabel> label(makeLabel(text));
            const std::unique_ptr<QLabel> heading(makeLabel<ElidingLabel>(text));
            const std::unique_ptr<QLabel> sentence(makeLabel(u"n "_s + isolated(text)));
            QPushButton button(text);
            QComboBox box;
            box.addItem(text);
            QListWidget list;
            list.addItem(text);
            QMenu menu;
            menu.addAction(text);
            for (QWidget* widget :
                 QList<QWidget*>{label.get(), heading.get(), sentence.get(), &button, &box, &list, &menu}) {
                widget->setFont(largeFont());
                widget->resize(300, 70);
                const QImage inside = widget->grab(QRect(3, 3, 250, 60)).toImage();
                QVERIFY2(tallestMarkIsOnTheLeft(inside) == endsLeft,
                         qPrintable(u"%1 of %2"_s.arg(QLatin1StringView(typeid(*widget).name()), text)));
            }
        }
    }

    void hebrewEndsOnTheLeftInARecordedFigure() {
        QPicture recording;
        QPainter painter(&recording);
        painter.setFont(largeFont());
        painter.drawText(QRect(5, 5, 290, 60), 0, isolated(hebrewExclamation));
        painter.end();
        QImage image(300, 70, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter(&image).drawPicture(0, 0, recording);
        QVERIFY(tallestMarkIsOnTheLeft(image));
    }
};

LINKLEAP_SUITE(UserTextTest)
#include "user_text_test.moc"
