#include "app/how_to_play.h"
#include "shell/sound/sound_synthesis.h"
#include "support/gui_test.h"
#include "support/suite.h"

#include <QScrollArea>
#include <QScrollBar>

#include <cmath>
#include <span>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

constexpr int rate = 48'000;

float peakOf(std::span<const float> samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

int zeroCrossings(const std::vector<float>& samples) {
    int crossings = 0;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        crossings += samples[index - 1] * samples[index] < 0 ? 1 : 0;
    }
    return crossings;
}

} // namespace

class SoundsAndHelpTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void soundsAreShortAndSoftAndFadeAtBothEnds() {
        using enum Sound;
        for (const Sound sound :
             {Select, Link, Refuse, Hint, Shuffle, Win, Lose, Tick, Fall, LowTime, Reward, Fanfare}) {
            for (const int pitchStep : {-1, 0, 3, 1000}) {
                const std::vector<float> samples = synthesise(sound, pitchStep, rate);
                const double seconds = static_cast<double>(samples.size()) / rate;
                QVERIFY(seconds > 0.03 &&
                        seconds <= (sound == Win || sound == Lose || sound == Fanfare ? 3 : 0.5));
                QVERIFY(peakOf(samples) > 0.05 && peakOf(samples) < 0.5);
                QVERIFY(peakOf(std::span(samples).first(5)) < 0.001);
                QVERIFY(peakOf(std::span(samples).last(rate / 1000)) < 0.001);
            }
        }
    }

    void combosRise() {
        for (int step = 0; step < 8; ++step) {
            QVERIFY(zeroCrossings(synthesise(Sound::Link, step, rate)) <
                    zeroCrossings(synthesise(Sound::Link, step + 1, rate)));
        }
    }

    void thePicturesShowWhatTheirTitlesSay() {
        const HowToPlay help({}, nullptr);
        QHash<QString, QString> descriptions;
        for (const QWidget* widget : help.findChildren<QWidget*>()) {
            descriptions[widget->accessibleName()] = widget->accessibleDescription();
        }
        int turns = 0;
        for (const QString& title : {u"No turn"_s, u"One turn"_s, u"Two turns"_s, u"Too many turns"_s}) {
            QCOMPARE(descriptions[title], u"Turns in the link shown: %1"_s.arg(turns++));
        }
    }

    void howToPlayTeachesTheBoardsOwnPiece() {
        for (const auto& [link, longest] : {std::pair(LinkPiece::leaper({1, 2}), u"3 leaps"_s),
                                            {LinkPiece::rider({1, 1}), u"3 slides"_s}}) {
            Board board;
            board.rules.link = link;
            const HowToPlay help(board, nullptr);
            QHash<QString, QString> descriptions;
            for (const QWidget* widget : help.findChildren<QWidget*>()) {
                descriptions[widget->accessibleName()] = widget->accessibleDescription();
            }
            QCOMPARE(descriptions[longest], longest);
            QVERIFY(!descriptions.contains(u"Two turns"_s) && !descriptions.contains(u"Ice"_s));
        }
    }

    void howToPlayFitsASmallScreenAndClosesByKeyboard() {
        HowToPlay help({}, nullptr);
        QVERIFY(showAndActivate(help, {1000, 560}));
        QVERIFY(help.width() <= 1024 && help.height() <= 600);
        QCOMPARE(help.findChild<QScrollArea*>()->horizontalScrollBar()->maximum(), 0);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(!help.isVisible());
    }
};

LINKLEAP_SUITE(SoundsAndHelpTest)
#include "sounds_and_help_test.moc"
