#include "shell/settings.h"
#include "shell/sound/sounds.h"
#include "support/plain_linkup.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QtEndian>

#include <complex>
#include <numbers>

using namespace linkleap;
using namespace Qt::StringLiterals;

/// Listens through OpenAL's wave driver, which writes to a file what a device would play. OpenAL reads its
/// configuration once, so this suite needs a process of its own, as each has.
class HearingTest : public GuiTest {
    Q_OBJECT

    static constexpr int rate = 22'050;
    QTemporaryDir studio_;

    QString recordingPath() const { return studio_.filePath(u"heard.wav"_s); }

    /// Empty until the device is closed, which is when the driver fills in the length.
    QByteArray finishedRecording() const {
        QFile file(recordingPath());
        const QByteArray wave = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const qsizetype start = wave.indexOf("data") + 8;
        const bool isFinished =
            start > 8 && start < wave.size() &&
            qFromLittleEndian<quint32>(wave.constData() + start - 4) == wave.size() - start;
        return isFinished ? wave.mid(start) : QByteArray();
    }

    /// How much there is of the note so many semitones above middle C.
    static double strengthOf(int pitch, const QByteArray& samples) {
        const double step = 2 * std::numbers::pi * 261.63 * std::exp2(pitch / 12.0) / rate;
        std::complex<double> sum;
        for (int index = 0; index < samples.size() / 2; ++index) {
            const double sample = qFromLittleEndian<qint16>(samples.constData() + qsizetype{2} * index);
            sum += sample / 32'768 * std::polar(1.0, step * index);
        }
        return std::abs(sum);
    }

private slots:
    void initTestCase() {
        QFile configuration(studio_.filePath(u"alsoft.conf"_s));
        QVERIFY(configuration.open(QIODevice::WriteOnly));
        configuration.write(
            u"drivers=wave\nchannels=mono\nsample-type=int16\nfrequency=%1\n[wave]\nfile=%2\n"_s.arg(rate)
                .arg(recordingPath())
                .toUtf8());
        qputenv("ALSOFT_CONF", configuration.fileName().toUtf8());
        qunsetenv("ALSOFT_DRIVERS");
    }

    void init() { startAfresh(); }

    void aPairIsHeardAndThenTheDeviceIsClosed() {
        PlayDriver player;
        QVERIFY(player.launch());
        QVERIFY(player.play(plain::boardOf("A A B B")));
        QVERIFY(!QFile::exists(recordingPath()));

        // Neither may be heard. Their lowest note is far below any of a pair's.
        constexpr int refusal = -6;
        settings::sound.set(false);
        playSound(Sound::Refuse);
        settings::sound.set(true);
        settings::volume.set(0);
        playSound(Sound::Refuse);

        settings::volume.set(100);
        player.take({{1, 1}, {2, 1}});
        QByteArray heard;
        QVERIFY(eventually([&] { return !(heard = finishedRecording()).isEmpty(); }));
        // A link ends a fifth above a pick, or a note higher for a combo of one.
        const double link = std::max(strengthOf(19, heard), strengthOf(21, heard));
        QVERIFY2(link > 50, qPrintable(QString::number(link)));
        QVERIFY(strengthOf(refusal, heard) < link / 20);
    }
};

LINKLEAP_SUITE(HearingTest)
#include "hearing_test.moc"
