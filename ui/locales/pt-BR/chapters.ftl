chapter-idea =
    { $chapter ->
       *[gather] Os discos estão espalhados. Ache o maior que ainda está fora do lugar e abra caminho para ele.
        [scatter] Aqui o objetivo não é uma torre. Primeiro ponha o maior disco no lugar, depois faça de conta que ele virou parte do chão.
        [rearrange] Transforme um arranjo em outro. Empilhe os discos pequenos fora do caminho do grande, depois espalhe-os.
        [detour] O primeiro plano que vem à cabeça é longo demais. Experimente mover o maior disco duas vezes!
        [adjacent] Os discos só pulam para o pino vizinho, então existe um único caminho. Para que lado você vai?
        [cyclic] Os discos andam em roda: de A para B, de B para C, de C para A. Um passo para a frente custa um movimento, mas um para trás custa dois.
        [anticyclic] Agora a roda gira ao contrário: de A para C, de C para B, de B para A. Se passar do ponto, você vai ter de dar outra volta.
        [forbidden] Algumas ruas estão fechadas. Leia as placas embaixo dos pinos e ache outro caminho para cada disco.
        [reve] Com dois pinos auxiliares, os discos pequenos podem esperar em duas pilhas. Quantos você vai pôr em cada uma?
    }
