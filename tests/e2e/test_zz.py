from tests.e2e.test_chats_as_they_are import *
async def test_dbg(club):
    alone = await (await in_a_private_topic(club)).start_alone()
    (anya,) = alone.players
    club.calls.clear()
    anya.delete_topic(anya.private, alone.thread)
    await asyncio.sleep(200)
    for c in club.calls:
        if c.method!="getUpdates": print(round(c.at), c.method, c.params.get("message_thread_id"), c.params.get("text","")[:40].replace("\n"," "), c.error)
