#include "shell/style/message_card.h"
#include "support/gui_test.h"
#include "support/suite.h"

#include <QLabel>

using namespace linkleap;
using namespace Qt::StringLiterals;

class MessageCardTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aCardWithOnlyATitleShowsAllOfIt() {
        QWidget page;
        QVERIFY(showAndActivate(page, {700, 560}));
        auto* card = new MessageCard(&page);
        for (const Qt::AlignmentFlag place : {Qt::AlignBottom, Qt::AlignVCenter, Qt::AlignBottom}) {
            card->present({.title = u"No pair is left"_s, .buttons = {{u"Close"_s}}, .place = place});
            const QList<QLabel*> labels = card->findChildren<QLabel*>();
            const QLabel* title = *std::ranges::find(labels, card->title(), &QLabel::text);
            EVENTUALLY_VERIFY(title->width() >= title->sizeHint().width());
            card->present({.title = u"Won"_s, .figures = {{u"1"_s, u"One"_s}, {u"2"_s, u"Two"_s}}});
        }
    }
};

LINKLEAP_SUITE(MessageCardTest)
#include "message_card_test.moc"
