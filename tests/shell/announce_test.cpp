#include "shell/style/announce.h"
#include "shell/style/message_card.h"
#include "support/gui_test.h"
#include "support/screen_reader.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

class AnnounceTest : public GuiTest {
    Q_OBJECT

    std::optional<QWidget> window_;
    std::optional<ScreenReader> reader_;

private slots:
    void init() {
        startAfresh();
        window_.emplace();
        QVERIFY(showAndActivate(*window_, {500, 400}));
        reader_.emplace();
    }

    void cleanup() {
        reader_.reset();
        window_.reset();
    }

    void saysTheSameSentenceAgain() {
        QStringList expected;
        for (int times = 0; times < 3; ++times) {
            announce(*window_, u"No link"_s);
            expected += u"news: No link"_s;
            EVENTUALLY_COMPARE(ScreenReader::heard, expected);
        }
    }

    void saysOnlyTheLatestWordsOfVisibleWidgets() {
        QWidget hidden(&*window_);
        announce(hidden, u"Out of sight"_s);
        announce(*window_, u"Hint."_s);
        announce(*window_, u"Hint. Link these."_s);
        EVENTUALLY_COMPARE(ScreenReader::heard, QStringList{u"news: Hint. Link these."_s});
    }

    void newsFollowsTheChangeOfFocusThatCameWithIt() {
        announce(*window_, u"Pair removed."_s);
        MessageCard card(&*window_);
        card.present({.title = u"Cleared!"_s, .text = u"Three stars"_s, .buttons = {{u"Next"_s}}});
        EVENTUALLY_COMPARE(ScreenReader::heard, (QStringList{u"focus: Next"_s, u"news: Pair removed."_s,
                                                             u"news: Cleared!\nThree stars"_s}));
    }

    void makesNothingWithoutAScreenReader() {
        reader_.reset();
        announce(*window_, u"Unheard"_s);
        announceCursor(*window_, u"Unheard"_s);
        QVERIFY(window_->children().isEmpty());
    }
};

LINKLEAP_SUITE(AnnounceTest)
#include "announce_test.moc"
