#include "formats/text/text_reader.h"
#include "solver/random.h"
#include "support/suite.h"

#include <QTest>

#include <sstream>

using namespace linkleap;

class TextReaderTest : public QObject {
    Q_OBJECT

private slots:
    void takingNumbersAgreesWithReadingWords() {
        Random random(3);
        std::string text;
        while (text.size() < 100'000) { // several buffers, so that some numbers are cut in two
            text += random.below(4) > 0
                        ? std::to_string(random.between(-2000, 2000))
                        : random.pick(std::array{"+5", "-", "007", "1x", "-0", "18446744073709551617"});
            text += random.pick(std::array{" ", "\t ", "\n", "\r\n", "\r", "\n\n"});
        }
        std::istringstream one(text);
        std::istringstream other(text);
        TextReader quick(one);
        TextReader plain(other);
        int taken = 0;
        while (const auto word = plain.readWord()) {
            if (const auto number = quick.takeNumber(-1000, 1500)) {
                QVERIFY(number == parseInteger(*word) && *number >= -1000 && *number <= 1500);
                ++taken;
            } else {
                QVERIFY(quick.readWord() == word);
            }
            QCOMPARE(quick.lineNumber(), plain.lineNumber());
        }
        QVERIFY(taken > 5000 && !quick.takeNumber(0, 1) && !quick.readWord());
    }
};

LINKLEAP_SUITE(TextReaderTest)
#include "text_reader_test.moc"
