import { once } from 'node:events';
import { readdir, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { basename, join } from 'node:path';
import { DAY, MINUTE } from '@pallu/rules';
import { findS3Server, scratchFolder, startS3Server } from '@pallu/tooling/testing';
import { AwsClient } from 'aws4fetch';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { s3Bucket } from '../adapters/s3';
import { loadConfig } from '../config';
import { newId } from '../platform/ids';
import { readObject } from '../platform/storage';
import { ok, OWNER, startTestShop } from '../testing';
import { scratchDatabase } from '../testing/database';
import { orderActions } from '../testing/orders';
import { sweepPictures } from '../workflows/site/sweep-pictures';
import { backUpShop, backUpToBucket, movePictures, restoreFromBucket } from './commands';
import { restoreShop } from './restore';

const PROGRAM = findS3Server();
const BACKUP_KEY = 'a long key for these tests';
const OUTAGE = 'The storage bucket did not answer. Try again in a few minutes.';

let s3;

/** A folder of the bucket, behind a line that can be cut. */
async function newFolder() {
  const sockets = new Set();
  const state = { isDown: false };
  const line = createServer((socket) => {
    if (state.isDown) return socket.destroy();
    const far = connect(s3.port, '127.0.0.1');
    for (const each of [socket, far]) sockets.add(each.on('error', () => undefined));
    socket.pipe(far).pipe(socket);
  });
  await once(line.listen(0, '127.0.0.1'), 'listening');
  const setDown = (isDown) => {
    state.isDown = isDown;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => void (setDown(true), line.close()));
  const keys = `${s3.accessKey}:${encodeURIComponent(s3.secretKey)}`;
  const url = `http://${keys}@127.0.0.1:${line.address().port}/shops/${newId()}`;
  return { url, setDown, ...s3Bucket(url) };
}

async function start(env) {
  const shop = await startTestShop({ env: { LOG_LEVEL: 'silent', ...env } });
  onTestFinished(() => shop.close());
  await shop.runJobs();
  return shop;
}

async function upload(shop, background) {
  const create = { width: 500, height: 600, channels: 3, background };
  return shop.owner.upload('/api/uploads', 'photo.png', await sharp({ create }).png().toBuffer());
}

const pictureOf = async (shop, colour) => (await ok(upload(shop, colour))).secure_url;
const findings = async (shop) =>
  Object.fromEntries(
    (await ok(shop.owner.post('/api/connections/check'))).map((each) => [each.name, each]),
  );

async function emptyMachine(env) {
  const database = await scratchDatabase();
  onTestFinished(() => database.drop());
  return { DATA_DIR: scratchFolder(onTestFinished), DATABASE_URL: database.url, ...env };
}

describe.skipIf(!PROGRAM)('with a real S3 server', () => {
  beforeAll(async () => {
    s3 = await startS3Server(PROGRAM);
    const client = new AwsClient({
      ...{ accessKeyId: s3.accessKey, secretAccessKey: s3.secretKey },
      ...{ service: 's3', region: 'us-east-1' },
    });
    const made = await client.fetch(`http://127.0.0.1:${s3.port}/shops`, { method: 'PUT' });
    expect(made.status).toBe(200);
  });
  afterAll(() => s3?.close());

  test('a changed shop goes off the machine, sealed, and comes back whole on an empty one', async () => {
    const folder = await newFolder();
    const env = { BACKUP_S3_URL: folder.url, BACKUP_KEY };
    const shop = await start(env);
    const { place, steps } = orderActions(shop);
    const saree = await shop.addProduct({ image: await pictureOf(shop, 'teal'), stock: 5 });
    const order = await steps(await place([saree]), 'dispatch');
    await shop.runJobs();
    await shop.wait(15 * MINUTE);
    const earlier = shop.clock.now();
    const copies = await folder.list('databases');
    expect(copies).toHaveLength(2);
    await shop.wait(15 * MINUTE);
    expect(await folder.list('databases')).toEqual(copies);
    await place([saree]);
    await shop.wait(15 * MINUTE);
    expect((await findings(shop)).Backups.state).toBe('ok');

    const picture = (await shop.guest.get(saree.image)).bytes;
    const sealed = await readObject(folder, `pictures/${basename(saree.image)}`);
    expect([sealed.length, sealed.includes(picture.subarray(20, 40))]).toEqual([
      picture.length + 28,
      false,
    ]);

    const machine = await emptyMachine(env);
    await expect(
      restoreFromBucket(loadConfig({ ...machine, BACKUP_KEY: `not ${BACKUP_KEY}` })),
    ).rejects.toThrow('BACKUP_KEY is wrong');
    expect((await restoreFromBucket(loadConfig(machine), earlier)).totals.orders.rows).toBe(1);
    expect(await restoreFromBucket(loadConfig(machine))).toMatchObject({
      lacking: [],
      totals: { orders: { rows: 2 } },
    });
    const reborn = await start(machine);
    const { documents, status } = await orderActions(reborn).reread(order);
    expect([status, documents[0].number]).toEqual(['in-transit', order.documents[0].number]);
    expect((await reborn.guest.get(new URL(saree.image).pathname)).bytes).toEqual(picture);
    expect((await findings(reborn))['Bucket for backups'].state).toBe('ok');

    const before = await folder.list('databases');
    const stranger = await start(env);
    expect((await findings(stranger)).Backups.advice).toContain('another shop’s backups');
    expect(await folder.list('databases')).toEqual(before);

    const newest = `databases/${before.sort().at(-1)}`;
    const damaged = await readObject(folder, newest);
    damaged[damaged.length - 1] ^= 1;
    await folder.put(newest, damaged);
    await expect(restoreFromBucket(loadConfig(machine))).rejects.toThrow('the file is damaged');
  });

  test('a rehearsal sends nothing while the live shop does, and takes over from a dead one', async () => {
    const folder = await newFolder();
    const env = { BACKUP_S3_URL: folder.url, BACKUP_KEY };
    const live = await start(env);
    const machine = await emptyMachine(env);
    await restoreFromBucket(loadConfig(machine));
    const rehearsal = await start(machine);
    await rehearsal.addProduct();
    for (let round = 0; round < 4; round++)
      for (const each of [live, rehearsal]) await each.wait(15 * MINUTE);
    expect(await folder.list('databases')).toHaveLength(1);
    expect((await findings(rehearsal)).Backups.advice).toContain('another server of this shop');

    await live.api.jobs.stop();
    await rehearsal.wait(45 * MINUTE);
    expect(await folder.list('databases')).toHaveLength(2);
  });

  test('a start and a command each send a copy at once', async () => {
    const [first, second] = [await newFolder(), await newFolder()];
    const machine = await emptyMachine({ BACKUP_S3_URL: first.url, BACKUP_KEY });
    await (await start(machine)).api.jobs.stop();
    const moved = await start({ ...machine, BACKUP_S3_URL: second.url });
    expect(await second.list('databases')).toHaveLength(1);
    await moved.addProduct();
    await backUpToBucket(moved.config);
    expect(await second.list('databases')).toHaveLength(2);
  });

  test('a bucket that is down stops no sale, and the owner hears once', async () => {
    const [backups, pictures] = [await newFolder(), await newFolder()];
    const shop = await start({ BACKUP_S3_URL: backups.url, BACKUP_KEY, S3_URL: pictures.url });
    const saree = await shop.addProduct({ image: await pictureOf(shop, 'teal') });
    for (const folder of [backups, pictures]) folder.setDown(true);

    await orderActions(shop).place([saree]);
    expect((await shop.guest.get(saree.image.replace('.webp', '.w400.webp'))).status).toBe(200);
    expect((await upload(shop, 'red')).body.message).toBe(OUTAGE);
    const warnings = () => shop.inbox.messages({ to: OWNER.email, subject: 'not being backed up' });
    for (let quarter = 1; quarter <= 7; quarter++) {
      await shop.wait(15 * MINUTE);
      await shop.api.shop.watch.look();
      expect(warnings()).toHaveLength(quarter < 5 ? 0 : 1);
    }
    expect(await findings(shop)).toMatchObject({
      Backups: { state: 'failed', advice: OUTAGE },
      'Bucket for pictures': {
        state: 'failed',
        advice: expect.stringContaining('try again later'),
      },
    });

    backups.setDown(false);
    await shop.wait(15 * MINUTE);
    expect((await findings(shop)).Backups.state).toBe('ok');
    expect(await backups.list('pictures')).toEqual([basename(saree.image)]);
    await expect(s3Bucket(backups.url.replace('secret', 'wrong')).list('x')).rejects.toThrow(
      'refused the secret',
    );
  });

  test('pictures are moved to a bucket, from which a machine with no files serves and backs them up', async () => {
    const folder = await newFolder();
    const first = await start();
    const image = await pictureOf(first, 'teal');
    expect(await movePictures({ ...first.config, s3Url: folder.url })).toEqual({
      pictures: 1,
      lacking: [],
    });

    const second = await start({ S3_URL: folder.url });
    const { pathname } = new URL(image);
    await second.addProduct({ image: second.config.apiUrl + pathname });
    expect(await backUpShop(second.config)).toMatchObject({ pictures: 1, lacking: [] });
    const third = await start({ S3_URL: folder.url });
    const { bytes } = await third.guest.get(pathname.replace('.webp', '.w200.webp'));
    expect((await sharp(bytes).metadata()).width).toBe(200);
    expect((await third.guest.get(`/media/${'0'.repeat(20)}.mp4`)).status).toBe(404);
  });

  test('a picture that nothing uses is swept, and stays in the backups that name it', async () => {
    const [backups, pictures] = [await newFolder(), await newFolder()];
    const env = { BACKUP_S3_URL: backups.url, BACKUP_KEY };
    const shop = await start({ ...env, S3_URL: pictures.url });
    await shop.travelTo('2026-11-29T10:00:00+05:30');
    const names = {};
    for (const colour of ['red', 'green', 'blue', 'pink', 'gold'])
      names[colour] = await pictureOf(shop, colour);
    const { red: ordered, green: replaced, blue: shown, gold: quoted } = names;
    const description = `See ${quoted.replace('.webp', '.w400.webp')}`;
    const saree = await shop.addProduct({ image: ordered, extraImages: [replaced], description });
    await orderActions(shop).place([saree]);
    await shop.wait(DAY);
    const early = shop.clock.now();
    await shop.wait(DAY);
    await ok(shop.owner.put(`/api/products/${saree._id}`, { image: shown, extraImages: [] }));

    const held = async () => {
      const here = await readdir(join(shop.config.dataDir, 'media'));
      expect((await pictures.list('media')).sort()).toEqual(here.sort());
      return Object.keys(names).filter((colour) => here.includes(basename(names[colour])));
    };
    await shop.wait(DAY);
    expect(await held()).toEqual(Object.keys(names));
    await shop.wait(31 * DAY);
    expect(await held()).toEqual(['red', 'blue', 'gold']);
    const machine = loadConfig(await emptyMachine(env));
    expect(await restoreFromBucket(machine, early)).toMatchObject({ pictures: 3, lacking: [] });
    await shop.wait(400 * DAY);
    expect(await backups.list('databases')).toHaveLength(1);
    expect((await backups.list('pictures')).sort()).toEqual(
      [ordered, shown, quoted].map((url) => basename(url)).sort(),
    );
  });

  test('the sweep spares the look’s pictures, one taken up at the last moment, and another shop’s', async () => {
    const folder = await newFolder();
    const env = { S3_URL: folder.url, DAILY_BACKUP: 'on' };
    const [shop, neighbour] = [await start(env), await start(env)];
    await pictureOf(neighbour, 'black');
    const urls = [];
    for (const colour of ['red', 'green', 'blue', 'pink', 'gold'])
      urls.push(await pictureOf(shop, colour));
    const [formerLogo, logo, drafted, late, idle] = urls;
    const draft = async (changes) => {
      const { look } = await ok(shop.owner.get('/api/look/draft'));
      return ok(shop.owner.put('/api/look/draft', { look: { ...look, ...changes } }));
    };
    for (const each of [formerLogo, logo])
      await ok(
        shop.owner.post('/api/look/publish', { version: (await draft({ logo: each })).version }),
      );
    await draft({
      pages: [
        { slug: 'looms', title: 'Looms', blocks: [{ type: 'picture', text: '', url: drafted }] },
      ],
    });
    await shop.wait(DAY);
    await shop.wait(29 * DAY);

    await ok(shop.owner.post('/api/auth/login', OWNER));
    const { mentioned } = await backUpShop(shop.config);
    await shop.addProduct({ image: late });
    const before = await folder.list('media');
    await shop.api.jobs.stop();
    await shop.wait(2 * DAY);
    await sweepPictures(shop.api.shop, mentioned);
    const after = await folder.list('media');
    expect(before.filter((name) => !after.includes(name))).toEqual([basename(idle)]);
  });

  test('a picture or video that is sent again is spared, even while the sweep deletes', async () => {
    const folder = await newFolder();
    const shop = await start({ S3_URL: folder.url, DAILY_BACKUP: 'on' });
    const sendVideo = async () =>
      (await ok(shop.owner.upload('/api/uploads/video', 'fall.mp4', Buffer.from('....ftypisom'))))
        .secure_url;
    const colours = {};
    for (const colour of ['red', 'green'])
      colours[basename(await pictureOf(shop, colour))] = colour;
    const kept = [basename(await sendVideo())];
    await shop.wait(DAY);
    await shop.api.jobs.stop();
    await shop.wait(31 * DAY);
    await ok(shop.owner.post('/api/auth/login', OWNER));
    await sendVideo();

    const { media } = shop.api.shop;
    const remove = media.remove.bind(media);
    vi.spyOn(media, 'remove').mockImplementationOnce(async (name) => {
      const other = Object.keys(colours).find((each) => each !== name);
      kept.push(basename(await pictureOf(shop, colours[other])));
      await remove(name);
    });
    await sweepPictures(shop.api.shop, new Set());
    expect(kept).toHaveLength(2);
    expect((await folder.list('media')).sort()).toEqual(kept.sort());
  });

  test('what a restore replaces is kept with the pictures that only the bucket had', async () => {
    const machine = await emptyMachine({ S3_URL: (await newFolder()).url });
    const shop = await start(machine);
    const { folder } = await backUpShop(shop.config);
    const name = basename((await shop.addProduct({ image: await pictureOf(shop, 'teal') })).image);
    await shop.runJobs();
    await shop.api.jobs.stop();
    await rm(join(machine.DATA_DIR, 'media', name));
    const { replaced } = await restoreShop(shop.config, folder);
    expect(await readdir(join(replaced, 'media'))).toEqual([name]);
  });
});
